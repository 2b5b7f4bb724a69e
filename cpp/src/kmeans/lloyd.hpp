#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "kmeans/costliest.hpp"
#include "kmeans/statistics.hpp"
#include "kwise/matrix.hpp"
#include "runtime/interface.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// The rows as the loop sees them: in memory, or spread over blocks.
class Rows : public Interface {
 public:
  /// Labels each row by its nearest centroid and brings `partition` up to date, from nothing if
  /// `afresh`. Returns how many labels changed, or any larger number if some did.
  virtual std::size_t assign(const Matrix& centroids, bool afresh, Partition& partition) = 0;

  /// Brings the labels up to date with the loop's last centroids.
  virtual void finish(const Matrix& centroids, Partition& partition) {
    assign(centroids, false, partition);
  }

  /// Up to `count` rows, of different costs, that cost most under the last assignment.
  virtual std::vector<CostlyRow> costliest(const Matrix& centroids, std::size_t count) = 0;
};

/// Given the last assignment, may move some of the next centroids. Returns whether any needs it.
using Reseed = std::function<bool(const Partition&, const Matrix& centroids, ClusterMeans& next)>;

struct LoopRule {
  std::size_t max_iter = 300;
  /// The loop has converged when the centroids' total squared shift is at most this...
  double max_shift = 0.0;
  /// ...or when at most this many labels changed.
  std::size_t max_changed = 0;
  std::size_t n_components = ~std::size_t{0};
};

struct LoopResult {
  ClusterMeans means;
  /// The rows were last assigned to these.
  Matrix centroids;
  std::vector<std::ptrdiff_t> counts;
  std::size_t n_iter = 0;
  bool converged = false;
  /// Whether some cluster had to be started again.
  bool reseeded = false;
  /// The table's total scatter less the cost of the last assignment. It ranks fits without a pass.
  double explained_scatter = 0.0;
};

/// Lloyd's (1982) loop as SubKMeans runs it: assign in the subspace, update the centres, update the
/// subspace. Without `reseed`, an empty cluster takes the row that costs most.
LoopResult run_loop(Rows& rows, Matrix centroids, const LoopRule& rule, ThreadPool& pool,
                    const Reseed& reseed = {});

}  // namespace kwise
