#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "blocks/step.hpp"
#include "subkmeans/fit.hpp"
#include "table/checks.hpp"

namespace kwise {

/// The loop's view of a blocked table: every assignment is one pass over all blocks.
class BlockRows : public Rows {
 public:
  BlockRows(const BlockedTable& x, Scaling scaling) : x_(&x), request_{std::move(scaling)} {}

  StepRequest& request() { return request_; }

  std::size_t assign(const Matrix& anchors, bool /*afresh*/, Partition& partition) override {
    const StepSums sums = pass(anchors, 0, 0);
    partition = to_partition(anchors, sums);
    return std::exchange(fingerprint_, sums.fingerprint) == sums.fingerprint ? 0 : x_->rows;
  }

  /// The last assignment is left to `measure`, which needs a pass anyway.
  void finish(const Matrix& /*anchors*/, Partition& /*partition*/) override {}

  std::vector<CostlyRow> costliest(const Matrix& anchors, std::size_t count) override {
    std::vector<CostlyRow> rows = unpack_costliest(pass(anchors, count, 0).costliest);
    // If no row is off its anchor, the clusters that are not empty hold one distinct row each.
    if (rows.empty()) require_distinct(anchors.rows - count, anchors.rows, x_->rows);
    return rows;
  }

  Fit measure(LoopResult loop) {
    StepSums sums = pass(loop.anchors, 0, x_->rows);
    loop.counts = std::move(sums.counts);
    return {std::move(loop), {}, std::move(sums.costs)};
  }

 private:
  static Partition to_partition(const Matrix& anchors, const StepSums& sums) {
    Tally tally;
    tally.offsets = Padded(sums.offsets);
    tally.weights = sums.weights;
    tally.counts = sums.counts;
    Partition partition(anchors);
    partition.absorb(tally);
    return partition;
  }

  StepSums pass(const Matrix& anchors, std::size_t costliest, std::size_t measure_rows) {
    request_.anchors = anchors;
    request_.costliest = costliest;
    request_.measure_rows = measure_rows;
    return x_->step(request_);
  }

  const BlockedTable* x_;
  StepRequest request_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace kwise
