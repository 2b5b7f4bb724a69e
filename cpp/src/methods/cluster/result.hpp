#pragma once

#include <functional>

#include "methods/cluster/fit.hpp"
#include "methods/cluster/statistics.hpp"

namespace kwise {

/// A pass over all rows, under the fit's labels.
using StatisticsPass = std::function<ClusterStatistics(const StatisticsRequest&)>;

/// The public result, but for its labels, leaves and pairs. The fit's cluster c becomes numbers[c].
/// They go from the largest down, unless their `order` is given.
Clustering to_result(ClusterFit fit, const Plan& plan, const ColumnSummary& columns,
                     const StatisticsPass& pass, std::vector<Label>& numbers, ThreadPool& pool,
                     std::vector<std::size_t> order = {});

}  // namespace kwise
