#include "methods/cluster/metric.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "data/table.hpp"

namespace kwise {

ClusterOptions with_metric(ClusterOptions options, const MatrixView& x) {
  if (options.metric != Metric::automatic) return options;
  const std::size_t probes = std::min<std::size_t>(x.rows, 200);
  std::size_t units = 0;
  std::size_t zeros = 0;
  for (std::size_t p = 0; p < probes; ++p) {
    double square = 0;
    double largest = 0;
    for (std::size_t j = 0; j < x.cols; ++j) {
      square += std::pow(x(p * x.rows / probes, j), 2);
      largest = std::max(largest, std::abs(x(p * x.rows / probes, j)));
    }
    // The tolerance allows for 16-bit storage. A one-hot row is no embedding, and an empty text may
    // be 0.
    units += std::abs(square - 1) < 0.02 && largest != 1 ? 1U : 0U;
    zeros += largest == 0 ? 1U : 0U;
  }
  const bool unit_length = x.cols > 1 && units > zeros && 20 * units >= 19 * (probes - zeros);
  options.metric = unit_length ? Metric::cosine : Metric::euclidean;
  return options;
}

Scaling cluster_scaling(const ColumnSummary& columns, const ClusterOptions& options) {
  if (options.metric != Metric::cosine) return working_scaling(columns, options.standardize);
  ColumnSummary from_origin = columns;
  for (double& lowest : from_origin.minimum) lowest = std::min(lowest, 0.0);
  for (double& highest : from_origin.maximum) highest = std::max(highest, 0.0);
  return working_scaling(from_origin, false);
}

}  // namespace kwise
