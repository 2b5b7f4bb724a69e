#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "data/quantized_rows.hpp"
#include "kmeans/costs.hpp"
#include "kmeans/lloyd.hpp"

namespace kwise {

/// One run of the loop, from one start.
struct Fit : LoopResult {
  std::vector<Label> labels;
  Costs costs;
  /// Which of `cheapest_fit`'s starts this is from.
  std::size_t attempt = 0;
};

Fit fit_from(const QuantizedRows& quantized, Matrix centroids, const LoopRule& rule);

/// The cheapest of the fits from start(0), ..., start(count - 1); the first on a tie. Fits with
/// the same clusters and all but the same cost count as tied.
Fit cheapest_fit(const QuantizedRows& quantized, std::size_t count, const LoopRule& rule,
                 const std::function<Matrix(std::size_t)>& start);

}  // namespace kwise
