#include "subkmeans/fit.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "algebra/algebra.hpp"
#include "runtime/order.hpp"
#include "subkmeans/assigner.hpp"
#include "table/columns.hpp"
#include "table/labels.hpp"

namespace kwise {
namespace {

/// Equal clusters go by their centres, so that the order of the rows plays no part.
std::vector<std::size_t> order_by_size(const Centroids& centroids,
                                       const std::vector<double>& sizes) {
  std::vector<std::size_t> order = positions(sizes.size());
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    if (sizes[a] != sizes[b]) return sizes[a] > sizes[b];
    const auto first = centroids.centers.row(a);
    const auto second = centroids.centers.row(b);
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

Fit fit_from(const Sketch& sketch, Matrix anchors, const LoopRule& rule) {
  Assigner rows(sketch);
  Fit fit{run_loop(rows, std::move(anchors), rule, sketch.table().team()), rows.take_labels(), {}};
  fit.costs = measure_costs(sketch.table(), fit.labels, fit.anchors);
  return fit;
}

Fit cheapest_fit(const Table& table, std::size_t count,
                 const std::function<Fit(std::size_t)>& attempt) {
  if (count == 1) return attempt(0);
  Team::Stage stage(table.team(), "restarts", count);
  std::mutex mutex;
  Fit best;
  table.team().run_fits(count, table.rows() * table.row_cost(), [&](std::size_t i) {
    Fit fit = attempt(i);
    fit.attempt = i;
    const std::scoped_lock lock(mutex);
    if (best.labels.empty() ||
        std::pair(fit.costs.total(), i) < std::pair(best.costs.total(), best.attempt)) {
      best = std::move(fit);
    }
    stage.advance();
  });
  return best;
}

Clustering to_clustering(Fit fit, const Scaling& scaling, const ColumnSummary& columns, Team& team,
                         bool keep_order) {
  // The weights are those before the last assignment, so the counts are better where they apply.
  const bool weighted = columns.weight != sum_of(fit.counts);
  const std::vector<double> sizes =
      weighted ? fit.centroids.weights : std::vector<double>(fit.counts.begin(), fit.counts.end());
  const std::vector<std::size_t> order =
      keep_order ? positions(sizes.size()) : order_by_size(fit.centroids, sizes);
  Clustering result;
  Model& model = result.model;
  model.scaling = scaling;
  model.centers = take_rows(fit.centroids.centers, order);
  model.weights = take(fit.centroids.weights, order);
  model.anchors = std::move(fit.anchors);
  model.anchor_labels.resize(order.size());
  for (std::size_t i = 0; i < order.size(); ++i)
    model.anchor_labels[order[i]] = static_cast<Label>(i);
  model.reach = outlier_fences(fit.costs);
  model.variance = fit.costs.total() / columns.weight / static_cast<double>(model.centers.cols);
  model.max_components = model.centers.cols;

  result.labels = std::move(fit.labels);
  relabel(result.labels, model.anchor_labels, team);
  result.centers = to_table_units(model.centers, scaling);
  result.sizes = take(fit.costs.sizes, order);
  result.typical_rows = take(fit.costs.nearest_rows, order);
  result.spreads = columns.spread;
  result.inertia = to_clustered_square(fit.costs.total(), scaling);
  result.n_iter = fit.n_iter;
  result.converged = fit.converged;
  return result;
}

}  // namespace kwise
