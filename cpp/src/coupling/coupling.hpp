#pragma once

#include "kwise/columns.hpp"
#include "kwise/coupling.hpp"
#include "runtime/team.hpp"

namespace kwise {

Coupling fit_coupling(const MatrixView& x, const ColumnSummary& columns,
                      const CouplingOptions& options, Team& team);

Matrix coupled_features(const Coupling& coupling, const MatrixView& x, bool standardize,
                        Team& team);

}  // namespace kwise
