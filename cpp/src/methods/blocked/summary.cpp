#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "methods/blocked/protocol.hpp"
#include "runtime/require.hpp"

namespace kwise {

ColumnSummary summarize_block(const MatrixView& block, std::span<const double> weights,
                              bool allow_missing, const RunOptions& run) {
  ThreadPool pool(run);
  if (allow_missing) return summarize_observed(block, pool);
  // Other blocks may hold all of the weight.
  const bool weightless =
      weights.size() == block.rows &&
      std::all_of(weights.begin(), weights.end(), [](double w) { return w == 0; });
  ColumnSummary columns = summarize(block, pool, weightless ? std::span<const double>() : weights);
  if (weightless) std::ranges::fill(columns.observed, columns.weight = 0);
  return columns;
}

void merge(ColumnSummary& total, const ColumnSummary& part) {
  require(total.mean.size() == part.mean.size(), "The blocks differ in their number of columns.");
  for (std::size_t j = 0; j < total.mean.size(); ++j) {
    // Rows of no weight have a range, but missing cells have none.
    if (part.observed[j] == 0 && part.weight > 0) continue;
    if (total.observed[j] == 0 && total.weight > 0) {
      total.minimum[j] = part.minimum[j];
      total.maximum[j] = part.maximum[j];
    }
    total.observed[j] += part.observed[j];
    const double share = part.observed[j] > 0 ? part.observed[j] / total.observed[j] : 0.0;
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
