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

/// The public result, with the clusters numbered from the heaviest down unless `keep_order`.
Clustering to_clustering(Fit fit, const Scaling& scaling, const ColumnSummary& columns, Team& team,
                         bool keep_order = false);

}  // namespace kwise
