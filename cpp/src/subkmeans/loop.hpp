#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/team.hpp"
#include "subkmeans/costliest.hpp"
#include "subkmeans/tally.hpp"

namespace kwise {

/// The rows as the loop sees them: in memory, or spread over blocks.
class Rows {
 public:
  Rows() = default;
  Rows(const Rows&) = delete;
  Rows(Rows&&) = delete;
  Rows& operator=(const Rows&) = delete;
  Rows& operator=(Rows&&) = delete;
  virtual ~Rows() = default;

  /// Labels each row by its nearest anchor and brings `partition` up to date, from nothing if
  /// `afresh`. Returns how many labels changed, or any larger number if some did.
  virtual std::size_t assign(const Matrix& anchors, bool afresh, Partition& partition) = 0;

  /// Brings the labels up to date with the loop's last anchors.
  virtual void finish(const Matrix& anchors, Partition& partition) {
    assign(anchors, false, partition);
  }

  /// Up to `count` rows, of different costs, that cost most under the last assignment.
  virtual std::vector<CostlyRow> costliest(const Matrix& anchors, std::size_t count) = 0;
};

/// Given the last assignment, may move some of the next centroids. Returns whether any needs it.
using Reseed = std::function<bool(const Partition&, const Matrix& anchors, Centroids& next)>;

struct LoopRule {
  std::size_t max_iter = 300;
  /// The loop has converged when the anchors' total squared shift is at most this...
  double max_shift = 0.0;
  /// ...or when at most this many labels changed.
  std::size_t max_changed = 0;
  std::size_t n_components = ~std::size_t{0};
};

struct LoopResult {
  Centroids centroids;
  /// The rows were last assigned to these.
  Matrix anchors;
  std::vector<std::ptrdiff_t> counts;
  std::size_t n_iter = 0;
  bool converged = false;
  /// Whether some cluster had to be started again.
  bool reseeded = false;
  /// The means of the clusters that the last assignment gave.
  Centroids members;
};

/// A partition that was found in another way, as the result of a loop that ended there.
LoopResult settled(Partition partition);

/// SubKMeans' loop: assign in the subspace, update the centres, update the subspace. Without
/// `reseed`, an empty cluster takes the row that costs most.
LoopResult run_loop(Rows& rows, Matrix anchors, const LoopRule& rule, Team& team,
                    const Reseed& reseed = {});

}  // namespace kwise
