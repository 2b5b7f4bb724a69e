#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "kwise/clustering.hpp"
#include "kwise/columns.hpp"
#include "subkmeans/costs.hpp"
#include "subkmeans/loop.hpp"
#include "table/sketch.hpp"

namespace kwise {

/// One run of the loop, from one start.
struct Fit : LoopResult {
  std::vector<Label> labels;
  Costs costs;
  /// Which of `cheapest_fit`'s attempts this is.
  std::size_t attempt = 0;
};

Fit fit_from(const Sketch& sketch, Matrix anchors, const LoopRule& rule);

/// Runs attempt(0), ..., attempt(count - 1) and keeps the cheapest; the first on a tie.
Fit cheapest_fit(const Table& table, std::size_t count,
                 const std::function<Fit(std::size_t)>& attempt);

/// The clusters from the heaviest down. Equal ones go by their centres, so that the order of the
/// rows plays no part.
std::vector<std::size_t> order_by_size(const Centroids& centroids,
                                       const std::vector<double>& sizes);

/// The public result. Cluster `order[i]` of the fit gets the number i.
Clustering to_clustering(Fit fit, const std::vector<std::size_t>& order, const Scaling& scaling,
                         const ColumnSummary& columns, Team& team);

/// The same, numbered by size.
Clustering to_clustering(Fit fit, const Table& table, const ColumnSummary& columns);

}  // namespace kwise
