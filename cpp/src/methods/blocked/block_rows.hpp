#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "data/checks.hpp"
#include "kmeans/fit.hpp"
#include "methods/blocked/protocol.hpp"

namespace kwise {

/// The loop's view of a blocked table: every assignment is one pass over all blocks.
class BlockRows : public Rows {
 public:
  BlockRows(const BlockSource& x, Scaling scaling) : x_(&x), request_{std::move(scaling)} {}

  std::size_t assign(const Matrix& centroids, bool /*afresh*/, Partition& partition) override {
    const StepSums sums = pass(centroids, 0, 0);
    partition = to_partition(centroids, sums);
    return std::exchange(fingerprint_, sums.fingerprint) == sums.fingerprint ? 0 : x_->rows;
  }

  /// The last assignment is left to `measure`, which needs a pass anyway.
  void finish(const Matrix& /*centroids*/, Partition& /*partition*/) override {}

  std::vector<CostlyRow> costliest(const Matrix& centroids, std::size_t count) override {
    std::vector<CostlyRow> rows = unpack_costliest(pass(centroids, count, 0).costliest);
    // If no row is off its centroid, the clusters that are not empty hold one distinct row each.
    if (rows.empty()) require_distinct(centroids.rows - count, centroids.rows, x_->rows);
    return rows;
  }

  Fit measure(LoopResult loop) {
    StepSums sums = pass(loop.centroids, 0, x_->rows);
    loop.counts = std::move(sums.counts);
    return {std::move(loop), {}, std::move(sums.costs)};
  }

 private:
  static Partition to_partition(const Matrix& centroids, const StepSums& sums) {
    SufficientStatistics statistics;
    statistics.offsets = Padded(sums.offsets);
    statistics.weights = sums.weights;
    statistics.counts = sums.counts;
    Partition partition(centroids);
    partition.absorb(statistics);
    return partition;
  }

  StepSums pass(const Matrix& centroids, std::size_t costliest, std::size_t measure_rows) {
    request_.centroids = centroids;
    request_.costliest = costliest;
    request_.measure_rows = measure_rows;
    return x_->step(request_);
  }

  const BlockSource* x_;
  StepRequest request_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace kwise
