#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "methods/blocked/protocol.hpp"
#include "runtime/require.hpp"

namespace kwise {

ColumnSummary summarize_block(const MatrixView& block, std::span<const double> weights,
                              const RunOptions& run) {
  ThreadPool pool(run);
  // Other blocks may hold all of the weight.
  const bool weightless =
      weights.size() == block.rows &&
      std::all_of(weights.begin(), weights.end(), [](double w) { return w == 0; });
  ColumnSummary columns = summarize(block, pool, weightless ? std::span<const double>() : weights);
  if (weightless) columns.weight = 0;
  return columns;
}

void merge(ColumnSummary& total, const ColumnSummary& part) {
  require(total.mean.size() == part.mean.size(), "The blocks differ in their number of columns.");
  const double share = part.weight > 0 ? part.weight / (total.weight + part.weight) : 0.0;
  for (std::size_t j = 0; j < total.mean.size(); ++j) {
    const double half_gap = (part.mean[j] / 2) - (total.mean[j] / 2);
    total.minimum[j] = std::min(total.minimum[j], part.minimum[j]);
    total.maximum[j] = std::max(total.maximum[j], part.maximum[j]);
    total.spread[j] = std::hypot(
        std::hypot(std::sqrt(1 - share) * total.spread[j], std::sqrt(share) * part.spread[j]),
        2 * std::sqrt(share * (1 - share)) * half_gap);
    total.mean[j] += 2 * (share * half_gap);
  }
  total.weight += part.weight;
}

}  // namespace kwise
