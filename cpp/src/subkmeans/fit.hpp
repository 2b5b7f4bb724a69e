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
  /// Which of `cheapest_fit`'s starts this is from.
  std::size_t attempt = 0;
};

Fit fit_from(const Sketch& sketch, Matrix anchors, const LoopRule& rule);

/// The cheapest of the fits from start(0), ..., start(count - 1); the first on a tie. On a large
/// table, fits with the same clusters and all but the same cost count as tied.
Fit cheapest_fit(const Sketch& sketch, std::size_t count, const LoopRule& rule,
                 const std::function<Matrix(std::size_t)>& start);

/// The public result, with the clusters numbered from the heaviest down unless `keep_order`.
Clustering to_clustering(Fit fit, const Scaling& scaling, const ColumnSummary& columns, Team& team,
                         bool keep_order = false);

}  // namespace kwise
