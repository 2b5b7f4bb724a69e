#include "methods/cluster/outliers.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Embeddings lie on a sphere, where the fence of a loose cell takes in even unrelated rows. So a
/// row must also be as like the cell's direction as nearly all points are to their own.
void cap_by_cosine(OutlierRule& rule, const std::vector<std::vector<double>>& distances) {
  const std::vector<double> origin(rule.centers.cols, 0.0);
  std::vector<double> cosines;
  for (std::size_t c = 0; c < distances.size(); ++c) {
    const auto n = static_cast<double>(distances[c].size());
    if (n < 2) continue;
    const double square = squared_distance(rule.centers.row(c), origin);
    for (const double distance : distances[c]) {
      // The point's product with the mean of the others, and that mean's square.
      const double with_all =
          (1 + square - (distance * distance / left_out_factor(distances[c].size()))) / 2;
      const double product = ((n * with_all) - 1) / (n - 1);
      const double others = std::max((distance * distance) - 1 + (2 * product), 1e-12);
      cosines.push_back(product / std::sqrt(others));
    }
  }
  if (cosines.empty()) return;
  const double least = quantile(cosines, 0.02);
  for (std::size_t c = 0; c < distances.size(); ++c) {
    const double square = squared_distance(rule.centers.row(c), origin);
    const double cap = std::sqrt(std::max(1 + square - (2 * least * std::sqrt(square)), 0.0));
    rule.radii[c] = std::min(rule.radii[c], cap + 1e-6);
  }
}

}  // namespace

OutlierRule fit_outlier_rule(const Sample& sample, const Features& features,
                             const ClusterCells& cells) {
  constexpr std::size_t kMostEach = 200;
  const std::size_t count = cells.groups.k();
  const Steps steps = Steps(features.steps).first(features.scaled_steps);
  const auto members = members_of(cells.groups.labels, count);
  OutlierRule rule{steps.size(), Matrix(count, steps.back()->outputs()),
                   std::vector<double>(count)};
  const auto distances = sample.pool().map(count, [&](std::size_t c) {
    const std::vector<std::size_t> points = evenly_spaced(members[c], kMostEach);
    std::ranges::copy(column_means(sample.transformed(points, steps, false)),
                      rule.centers.row(c).begin());
    const Matrix rows = sample.transformed(points, steps, true);
    const double factor = rows.rows > 1 ? left_out_factor(rows.rows) : 1.0;
    std::vector<double> found(rows.rows);
    for (std::size_t i = 0; i < rows.rows; ++i)
      found[i] = std::sqrt(factor * squared_distance(rows.row(i), rule.centers.row(c)));
    return found;
  });

  // A cell's scale is its median distance, or its cluster's if that is larger, since cells are
  // small.
  std::vector<double> ratios{1.0};
  for (const auto& own :
       members_of(cells.clusters, static_cast<std::size_t>(cells.clusters.back()) + 1)) {
    std::vector<double> all;
    for (const std::size_t c : own) append(all, distances[c]);
    const double usual = quantile(all, 0.5);
    for (const std::size_t c : own) {
      rule.radii[c] = std::max(quantile(distances[c], 0.5), usual);
      for (const double distance : distances[c])
        ratios.push_back(distance / (rule.radii[c] + 1e-100));
    }
  }
  // Tukey's far fence, or more if the clusters have long tails.
  const double upper = quantile(ratios, 0.75);
  const double fence =
      std::max(upper + (3 * (upper - quantile(ratios, 0.25))), quantile(ratios, 0.98));
  for (double& radius : rule.radii) radius = (radius * fence) + 1e-9;
  if (sample.plan->is_embedding()) cap_by_cosine(rule, distances);
  return rule;
}

}  // namespace kwise
