#include "subkmeans/loop.hpp"

#include <algorithm>
#include <utility>

#include "algebra/algebra.hpp"

namespace kwise {
namespace {

bool fill_empty_clusters(Rows& rows, const Partition& partition, const Matrix& anchors,
                         Centroids& next) {
  std::vector<std::size_t> empty;
  for (std::size_t c = 0; c < partition.counts.size(); ++c) {
    if (partition.counts[c] == 0) empty.push_back(c);
  }
  if (empty.empty()) return false;
  for (const CostlyRow& row : rows.costliest(anchors, empty.size())) {
    const auto donor = static_cast<std::size_t>(row.label);
    const double remaining = next.weights[donor] - row.weight;
    if (remaining <= 1e-9 * row.weight) continue;
    for (std::size_t j = 0; j < anchors.cols; ++j) {
      next.centers(donor, j) += (next.centers(donor, j) - row.values[j]) * row.weight / remaining;
      next.centers(empty.back(), j) = row.values[j];
    }
    next.weights[donor] = remaining;
    next.weights[empty.back()] = row.weight;
    empty.pop_back();
  }
  return true;
}

}  // namespace

LoopResult settled(Partition partition) {
  Matrix anchors = partition.centroids.centers;
  return {std::move(partition.centroids), std::move(anchors), std::move(partition.counts), 0, true};
}

LoopResult run_loop(Rows& rows, Matrix anchors, const LoopRule& rule, Team& team,
                    const Reseed& reseed) {
  Team::Stage stage(team, "k-means steps", rule.max_iter);
  LoopResult result;
  Partition partition;
  bool afresh = true;
  bool labels_current = false;
  while (result.n_iter < rule.max_iter && !result.converged) {
    team.checkpoint();
    const bool was_afresh = afresh;
    const std::size_t changed = rows.assign(anchors, afresh, partition);
    result.centroids = partition.centroids;
    afresh = reseed ? reseed(partition, anchors, result.centroids)
                    : fill_empty_clusters(rows, partition, anchors, result.centroids);
    Matrix next = project_centers(result.centroids, rule.n_components);
    const double shift = squared_distance(next.values, anchors.values);
    labels_current = next == anchors;
    anchors = std::move(next);
    result.converged =
        !afresh && (shift <= rule.max_shift || (!was_afresh && changed <= rule.max_changed));
    result.reseeded = result.reseeded || afresh;
    ++result.n_iter;
    stage.advance();
  }
  if (!labels_current) rows.finish(anchors, partition);
  result.anchors = std::move(anchors);
  result.members = std::move(partition.centroids);
  result.counts = std::move(partition.counts);
  return result;
}

}  // namespace kwise
