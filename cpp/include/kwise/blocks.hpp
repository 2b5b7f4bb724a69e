#pragma once

// Tables that are spread over blocks of rows, on disk or on other machines. kwise supplies the work
// on one block and the loop; the caller supplies scheduling and transport.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "kwise/cluster.hpp"
#include "kwise/columns.hpp"
#include "kwise/costs.hpp"
#include "kwise/cswkm.hpp"
#include "kwise/labels.hpp"
#include "kwise/subkmeans.hpp"

namespace kwise {

/// Checks and summarises one block, which must not be empty.
ColumnSummary summarize_block(const MatrixView& block, std::span<const double> weights = {},
                              const RunOptions& run = {});

/// Takes another block's summary into the total.
void merge(ColumnSummary& total, const ColumnSummary& part);

/// What every block gets for one pass.
struct StepRequest {
  /// Rows go to the nearest anchor in working units, or where the classifier puts them.
  Scaling scaling;
  Matrix anchors;
  std::optional<Classifier> classifier;
  FixedLabels fixed;
  /// If not 0, the pass also finds this many costliest rows, to restart empty clusters at.
  std::size_t costliest = 0;
  /// If not 0, the pass also measures the costs, and this is the number of rows in all blocks.
  std::size_t measure_rows = 0;
};

/// What a block returns from one pass: O(k d) numbers, however many rows it has.
struct StepSums {
  /// k x d: each cluster's weighted sum of (row - anchor). With its weight and its rows of positive
  /// weight.
  Matrix offsets;
  std::vector<double> weights;
  std::vector<std::ptrdiff_t> counts;
  /// A hash of all labels, which shows whether any has changed since the last pass.
  std::uint64_t fingerprint = 0;
  /// One row each: cost, weight, label and d values.
  Matrix costliest;
  Costs costs;
};

/// One k-means step on the block that starts at `first_row` of the table.
StepSums kmeans_step(const MatrixView& block, std::size_t first_row, const StepRequest& request,
                     std::span<const double> weights = {}, const RunOptions& run = {});

/// Takes a later block's sums into the total.
void merge(StepSums& total, const StepSums& later, const StepRequest& request);

struct BlockedTable {
  std::size_t rows = 0;
  /// The merged summaries of all blocks.
  ColumnSummary columns;
  /// Returns the rows at some ascending positions, and their weights if there are any.
  std::function<Matrix(const std::vector<std::size_t>&, std::vector<double>& weights)> gather;
  /// Runs `kmeans_step` on every block, and merges the sums in block order.
  std::function<StepSums(const StepRequest&)> step;
};

/// `labels` is empty. They are `predict` on each block, apart from those in `fixed`.
struct BlockedClustering : Clustering {
  FixedLabels fixed;
};

/// Restarts and the search for k run on a sample from all blocks, and the last fit on all rows.
/// Weights come with the blocks, not with the options.
BlockedClustering subkmeans(const BlockedTable& x, std::size_t n_clusters,
                            const SubKMeansOptions& options = {}, const RunOptions& run = {});
BlockedClustering cswkm(const BlockedTable& x, const Pairs& pairs = {},
                        const CSWKMOptions& options = {}, const RunOptions& run = {});
BlockedClustering cluster(const BlockedTable& x, const Pairs& pairs = {},
                          const ClusterOptions& options = {}, const RunOptions& run = {});

}  // namespace kwise
