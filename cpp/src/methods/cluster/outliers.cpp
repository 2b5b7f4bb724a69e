#include "methods/cluster/outliers.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {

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
  return rule;
}

}  // namespace kwise
