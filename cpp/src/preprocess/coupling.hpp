#pragma once

#include "data/column_summary.hpp"
#include "data/record.hpp"
#include "kwise/coupling.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// The coupled attribute representation of Wang, She and Cao (2013).
Coupling fit_coupling(const MatrixView& x, const ColumnSummary& columns,
                      const CouplingOptions& options, ThreadPool& pool);

Matrix coupled_features(const Coupling& coupling, const MatrixView& x, bool standardize,
                        ThreadPool& pool);

void fields(const auto& field, MaybeConst<Coupling> auto& coupling) {
  field("degree", coupling.degree);
  field("matrix", coupling.matrix);
  fields(field.part("scaling"), coupling.scaling);
  field("units", coupling.units);
  field("means", coupling.means);
  field("coefficients", coupling.coefficients);
}

}  // namespace kwise
