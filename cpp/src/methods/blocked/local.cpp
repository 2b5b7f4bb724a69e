#include <algorithm>
#include <utility>

#include "methods/blocked/protocol.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Calls visit(block, its first row) for each block that has rows. `starts` is from the first pass.
template <class Visit>
void for_blocks(const BlockedTable& x, const std::vector<std::size_t>& starts, const Visit& visit) {
  for (std::size_t b = 0; b < x.blocks; ++b) {
    if (starts[b] == starts[b + 1]) continue;
    const RowBlock block = x.read(b);
    require(block.rows.rows == starts[b + 1] - starts[b], "Block ", b, " has changed its size.");
    visit(block, starts[b]);
  }
}

}  // namespace

BlockSource local_source(const BlockedTable& x, bool allow_missing, const RunOptions& run) {
  BlockSource source;
  std::vector<std::size_t> starts{0};
  for (std::size_t b = 0; b < x.blocks; ++b) {
    const RowBlock block = x.read(b);
    if (block.rows.rows > 0) {
      ColumnSummary part = summarize_block(block.rows, block.weights, allow_missing, run);
      if (source.rows > 0) merge(source.columns, part);
      if (source.rows == 0) source.columns = std::move(part);
    }
    starts.push_back(source.rows += block.rows.rows);
  }

  const std::size_t d = source.columns.mean.size();
  source.gather = [x, starts, d](const std::vector<std::size_t>& rows,
                                 std::vector<double>& weights) {
    Matrix values(rows.size(), d);
    std::size_t at = 0;
    for_blocks(x, starts, [&](const RowBlock& block, std::size_t first) {
      for (; at < rows.size() && rows[at] < first + block.rows.rows; ++at) {
        for (std::size_t j = 0; j < d; ++j) values(at, j) = block.rows(rows[at] - first, j);
        if (!block.weights.empty()) weights.push_back(block.weights[rows[at] - first]);
      }
    });
    require(weights.empty() || weights.size() == rows.size(), "Only some blocks have weights.");
    return values;
  };
  source.step = [x, starts, run](const StepRequest& request) {
    StepSums total;
    for_blocks(x, starts, [&](const RowBlock& block, std::size_t first) {
      StepSums sums = block_step(block.rows, first, request, block.weights, run);
      if (first > 0) merge(total, sums, request);
      if (first == 0) total = std::move(sums);
    });
    return total;
  };
  return source;
}

BlockedClustering subkmeans(const BlockedTable& x, std::size_t n_clusters,
                            const SubKMeansOptions& options, const RunOptions& run) {
  return subkmeans(local_source(x, false, run), n_clusters, options, run);
}

BlockedClustering cswkm(const BlockedTable& x, const Pairs& pairs, const CSWKMOptions& options,
                        const RunOptions& run) {
  return cswkm(local_source(x, false, run), pairs, options, run);
}

BlockedClustering cluster(const BlockedTable& x, const Pairs& pairs, const ClusterOptions& options,
                          const RunOptions& run) {
  return cluster(local_source(x, true, run), pairs, options, run);
}

}  // namespace kwise
