#include "kmeans/lloyd.hpp"

#include <algorithm>
#include <utility>

#include "linalg/dense.hpp"

namespace kwise {
namespace {

bool fill_empty_clusters(Rows& rows, const Partition& partition, const Matrix& centroids,
                         ClusterMeans& next) {
  std::vector<std::size_t> empty;
  for (std::size_t c = 0; c < partition.counts.size(); ++c) {
    if (partition.counts[c] == 0) empty.push_back(c);
  }
  if (empty.empty()) return false;
  for (const CostlyRow& row : rows.costliest(centroids, empty.size())) {
    const auto donor = static_cast<std::size_t>(row.label);
    const double remaining = next.weights[donor] - row.weight;
    if (remaining <= 1e-9 * row.weight) continue;
    for (std::size_t j = 0; j < centroids.cols; ++j) {
      next.centers(donor, j) += (next.centers(donor, j) - row.values[j]) * row.weight / remaining;
      next.centers(empty.back(), j) = row.values[j];
    }
    next.weights[donor] = remaining;
    next.weights[empty.back()] = row.weight;
    empty.pop_back();
  }
  return true;
}

double explained_scatter(const ClusterMeans& means, const Matrix& centroids) {
  const std::vector<double> middle = weighted_mean(means.centers, means.weights);
  double total = 0;
  for (std::size_t c = 0; c < centroids.rows; ++c) {
    total += means.weights[c] * (squared_distance(means.centers.row(c), middle) -
                                 squared_distance(means.centers.row(c), centroids.row(c)));
  }
  return total;
}

}  // namespace

LoopResult run_loop(Rows& rows, Matrix centroids, const LoopRule& rule, ThreadPool& pool,
                    const Reseed& reseed) {
  ThreadPool::Stage stage(pool, "k-means steps", rule.max_iter);
  LoopResult result;
  Partition partition;
  bool afresh = true;
  bool labels_current = false;
  while (result.n_iter < rule.max_iter && !result.converged) {
    pool.checkpoint();
    const bool was_afresh = afresh;
    const std::size_t changed = rows.assign(centroids, afresh, partition);
    result.means = partition.means;
    afresh = reseed ? reseed(partition, centroids, result.means)
                    : fill_empty_clusters(rows, partition, centroids, result.means);
    Matrix next = project_centers(result.means, rule.n_components);
    const double shift = squared_distance(next.values, centroids.values);
    labels_current = next == centroids;
    centroids = std::move(next);
    result.converged =
        !afresh && (shift <= rule.max_shift || (!was_afresh && changed <= rule.max_changed));
    result.reseeded = result.reseeded || afresh;
    ++result.n_iter;
    stage.advance();
  }
  if (!labels_current) rows.finish(centroids, partition);
  result.explained_scatter = explained_scatter(partition.means, centroids);
  result.centroids = std::move(centroids);
  result.counts = std::move(partition.counts);
  return result;
}

}  // namespace kwise
