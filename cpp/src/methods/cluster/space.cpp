#include "methods/cluster/space.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "graph/dendrogram.hpp"
#include "graph/hierarchies.hpp"
#include "graph/propagation.hpp"
#include "linalg/dense.hpp"
#include "linalg/spectrum.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {

FeatureSpace::FeatureSpace(const Sample& sample, Features chosen)
    : features(std::move(chosen)), z(sample.transformed(features.steps, true)) {
  // A cut through a line meets one neighbourhood however many points there are, so there it is
  // larger.
  const double along_line =
      z.cols == 1 ? std::min(2 * std::sqrt(static_cast<double>(z.rows)), 64.0) : 0.0;
  const auto count = static_cast<std::size_t>(std::max(tuning::kNeighbors, along_line));
  graph = neighbor_graph(nearest_neighbors(z, count, sample.pool()), sample.pool());
}

void FeatureSpace::prepare(bool on_sphere, ThreadPool& pool) {
  ThreadPool::Stage stage(pool, "communities", 2);
  communities = complete_tree(community_tree(graph, merged_groups(z.rows, {}), {}, pool), z, pool);
  totals = GraphTotals(graph, leaf_order(communities));
  stage.advance();
  const Matrix some = take_rows(z, evenly_spaced(positions(z.rows), 1000));
  const std::vector<double> variances =
      principal_axes(shifted(some, column_means(some), -1), z.cols).values;
  width = std::max(
      static_cast<double>(std::ranges::count_if(
          variances, [&](double variance) { return variance > tuning::kThinAxis * variances[0]; })),
      1.0);
  leading = Padded(first_columns(z, tuning::kMixtureFeatures));
  if (wideness() == 0) return;
  diffused = kwise::diffused(graph.affinities, z, totals.order, tuning::kDiffusionSteps, pool);
  if (on_sphere) diffused = unit_rows(std::move(diffused));
}

double FeatureSpace::wideness() const {
  return std::clamp((width - tuning::kNarrow) / (tuning::kWide - tuning::kNarrow), 0.0, 1.0);
}

}  // namespace kwise
