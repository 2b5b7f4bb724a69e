#pragma once

// Tables that do not fit in memory, and are read a block of rows at a time.

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "kwise/cluster.hpp"
#include "kwise/cswkm.hpp"
#include "kwise/subkmeans.hpp"

namespace kwise {

struct RowBlock {
  MatrixView rows;
  /// For `subkmeans`: one weight per row, in every block or in none.
  std::span<const double> weights;
};

struct BlockedTable {
  std::size_t blocks = 0;
  /// Returns a block, whose memory must stay valid until the next call. It is called on the calling
  /// thread, once per block and pass, and must return the same rows each time.
  std::function<RowBlock(std::size_t)> read;
};

/// `labels` is empty. They are `predict` on each block, apart from those in `fixed`.
struct BlockedClustering : Clustering {
  FixedLabels fixed;
};

/// Restarts and the search for k run on a sample from all blocks, and the last fit on all rows.
/// Weights come with the blocks, not with the options. Pairs count rows through all blocks.
BlockedClustering subkmeans(const BlockedTable& x, std::size_t n_clusters,
                            const SubKMeansOptions& options = {}, const RunOptions& run = {});
BlockedClustering cswkm(const BlockedTable& x, const Pairs& pairs = {},
                        const CSWKMOptions& options = {}, const RunOptions& run = {});
BlockedClustering cluster(const BlockedTable& x, const Pairs& pairs = {},
                          const ClusterOptions& options = {}, const RunOptions& run = {});

}  // namespace kwise
