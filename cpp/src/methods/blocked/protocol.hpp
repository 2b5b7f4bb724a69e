#pragma once

// The messages between a fit and the blocks of a table, which may lie on other machines. kwise
// supplies the work on one block and the loop; a `BlockSource` supplies scheduling and transport.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "data/column_summary.hpp"
#include "kmeans/costliest.hpp"
#include "kmeans/costs.hpp"
#include "kwise/blocks.hpp"
#include "methods/cluster/rare_rows.hpp"
#include "methods/cluster/statistics.hpp"
#include "model/parts.hpp"

namespace kwise {

/// Checks and summarises one block, which must not be empty. With `allow_missing` it has no
/// weights.
ColumnSummary summarize_block(const MatrixView& block, std::span<const double> weights,
                              bool allow_missing, const RunOptions& run);

/// Takes another block's summary into the total.
void merge(ColumnSummary& total, const ColumnSummary& part);

/// `cluster`'s pass over the rows, as they are labelled.
struct DescribeRequest {
  Classifier classifier;
  FixedLabels fixed;
  StatisticsRequest statistics;
};

/// What every block gets for one pass: a step of k-means, unless one of `cluster`'s passes is set.
struct StepRequest {
  /// Rows go to the nearest centroid in working units.
  Scaling scaling;
  Matrix centroids;
  /// If not 0, the pass also finds this many costliest rows, to restart empty clusters at.
  std::size_t costliest = 0;
  /// If not 0, the pass also measures the costs, and this is the number of rows in all blocks.
  std::size_t measure_rows = 0;
  std::optional<FarRowSearch> far_rows;
  std::optional<DescribeRequest> describe;
};

/// What a block returns from one pass: O(k d) numbers, however many rows it has.
struct StepSums {
  /// k x d: each cluster's weighted sum of (row - centroid). With its weight and its rows of
  /// positive weight.
  Matrix offsets;
  std::vector<double> weights;
  std::vector<std::ptrdiff_t> counts;
  /// A hash of all labels, which shows whether any has changed since the last pass.
  std::uint64_t fingerprint = 0;
  /// One row each: cost, weight, label, position and d values.
  Matrix costliest;
  Costs costs;
  ClusterStatistics statistics;
};

/// One pass on the block that starts at `first_row` of the table.
StepSums block_step(const MatrixView& block, std::size_t first_row, const StepRequest& request,
                    std::span<const double> weights = {}, const RunOptions& run = {});

/// Takes a later block's sums into the total.
void merge(StepSums& total, const StepSums& later, const StepRequest& request);

/// Reads `StepSums::costliest`.
std::vector<CostlyRow> unpack_costliest(const Matrix& packed);

struct BlockSource {
  std::size_t rows = 0;
  /// The merged summaries of all blocks.
  ColumnSummary columns;
  /// Returns the rows at some ascending positions, and their weights if there are any.
  std::function<Matrix(const std::vector<std::size_t>&, std::vector<double>& weights)> gather;
  /// Runs `block_step` on every block, and merges the sums in block order.
  std::function<StepSums(const StepRequest&)> step;
};

/// The blocks of a table in this process, one after the other. It makes the first pass.
BlockSource local_source(const BlockedTable& x, bool allow_missing, const RunOptions& run);

/// See kwise/blocks.hpp.
BlockedClustering subkmeans(const BlockSource& x, std::size_t n_clusters,
                            const SubKMeansOptions& options, const RunOptions& run);
BlockedClustering cswkm(const BlockSource& x, const Pairs& pairs, const CSWKMOptions& options,
                        const RunOptions& run);
BlockedClustering cluster(const BlockSource& x, const Pairs& pairs, const ClusterOptions& options,
                          const RunOptions& run);

/// The messages as records, for other processes.
void write(const Writer& field, const ColumnSummary& columns);
void write(const Writer& field, const StepRequest& request);
void write(const Writer& field, const StepSums& sums);
void read(const Reader& field, ColumnSummary& columns);
void read(const Reader& field, StepRequest& request);
void read(const Reader& field, StepSums& sums);

}  // namespace kwise
