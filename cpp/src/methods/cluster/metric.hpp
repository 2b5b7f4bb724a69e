#pragma once

#include "data/column_summary.hpp"
#include "kwise/cluster.hpp"
#include "kwise/scaling.hpp"

namespace kwise {

/// The options, with an automatic metric decided by some of the rows.
ClusterOptions with_metric(ClusterOptions options, const MatrixView& x);

/// The working units. Directions are measured from the table's own origin, so `cosine` has no
/// shift.
Scaling cluster_scaling(const ColumnSummary& columns, const ClusterOptions& options);

}  // namespace kwise
