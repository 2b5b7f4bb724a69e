#include "model/result.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/columns.hpp"
#include "data/labels.hpp"
#include "linalg/dense.hpp"
#include "preprocess/steps.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Equal clusters go by their centres, so that the order of the rows plays no part.
std::vector<std::size_t> order_by_size(const ClusterMeans& means,
                                       const std::vector<double>& sizes) {
  std::vector<std::size_t> order = positions(sizes.size());
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    if (sizes[a] != sizes[b]) return sizes[a] > sizes[b];
    const auto first = means.centers.row(a);
    const auto second = means.centers.row(b);
    // Differences at the level of rounding depend on the order of summation, so they do not count.
    const double noise = 1e-6 * std::sqrt(squared_distance(first, second));
    for (std::size_t j = 0; j < first.size(); ++j) {
      if (std::abs(first[j] - second[j]) > noise) return first[j] < second[j];
    }
    return false;
  });
  return order;
}

}  // namespace

DraftResult::DraftResult(std::string method, FoundClusters found, const Scaling& scaling,
                         const ColumnSummary& columns, ThreadPool& pool,
                         std::vector<std::size_t> order) {
  // The weights are those before the last assignment, so the counts are better where they apply.
  const bool weighted = columns.weight != sum_of(found.counts);
  const std::vector<double> sizes =
      weighted ? found.means.weights
               : std::vector<double>(found.counts.begin(), found.counts.end());
  if (order.empty()) order = order_by_size(found.means, sizes);
  numbers.resize(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) numbers[order[i]] = static_cast<Label>(i);

  const std::size_t d = found.centroids.cols;
  model.classifier.transforms = {scaling_step(scaling)};
  model.outliers = {1, std::move(found.centroids), outlier_radii(found.costs)};
  model.projection = {1,
                      scaling.unit,
                      {take_rows(found.means.centers, order), take(found.means.weights, order)},
                      d};

  result.method = std::move(method);
  result.labels = std::move(found.labels);
  relabel(result.labels, numbers, pool);
  result.centers = to_table_units(model.projection.means.centers, scaling);
  result.sizes = take(found.costs.sizes, order);
  result.weights = model.projection.means.weights;
  result.typical_rows = take(found.costs.nearest_rows, order);
  result.spreads = columns.spread;
  result.inertia = to_clustered_square(found.costs.total(), scaling);
}

Clustering DraftResult::finish() && {
  result.model = Model(std::move(model));
  return std::move(result);
}

DraftResult kmeans_result(std::string method, Fit fit, const Scaling& scaling,
                          const ColumnSummary& columns, ThreadPool& pool, bool keep_order) {
  const double variance =
      fit.costs.total() / columns.weight / static_cast<double>(fit.centroids.cols);
  const std::size_t k = fit.centroids.rows;
  DraftResult draft(std::move(method),
                    {std::move(fit.labels), std::move(fit.means), std::move(fit.counts),
                     fit.centroids, std::move(fit.costs)},
                    scaling, columns, pool, positions(keep_order ? k : 0));
  draft.model.classifier.predictor =
      centroid_predictor(std::move(fit.centroids), draft.numbers, draft.numbers.size(), variance);
  draft.result.n_iter = fit.n_iter;
  draft.result.converged = fit.converged;
  return draft;
}

}  // namespace kwise
