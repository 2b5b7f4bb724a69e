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

Fit unmeasured_fit(const Sketch& sketch, Matrix anchors, const LoopRule& rule) {
  Assigner rows(sketch);
  return {run_loop(rows, std::move(anchors), rule, sketch.table().team()), rows.take_labels(), {}};
}

double measured_cost(Fit& fit, const Table& table) {
  if (fit.costs.sums.empty()) fit.costs = measure_costs(table, fit.labels, fit.anchors);
  return fit.costs.total();
}

/// The table's total scatter less the fit's cost, from the clusters' means alone.
double explained_scatter(const Fit& fit) {
  const auto& [means, weights] = fit.members;
  const std::vector<double> middle = weighted_mean(means, weights);
  double total = 0;
  for (std::size_t c = 0; c < weights.size(); ++c) {
    total += weights[c] * (squared_distance(means.row(c), middle) -
                           squared_distance(means.row(c), fit.anchors.row(c)));
  }
  return total;
}

bool same_clusters(const Fit& a, const Fit& b) {
  std::vector<Label> partners(a.anchors.rows, -1);
  for (std::size_t i = 0; i < a.labels.size(); ++i) {
    Label& partner = partners[static_cast<std::size_t>(a.labels[i])];
    if (partner == b.labels[i]) continue;
    if (partner >= 0) return false;
    partner = b.labels[i];
  }
  return std::ranges::count(a.counts, 0) == std::ranges::count(b.counts, 0);
}

/// Compares two fits, without a pass over the table where that can be done.
bool beats_earlier(Fit& later, Fit& earlier, const Table& table) {
  const double ours = explained_scatter(later);
  const double theirs = explained_scatter(earlier);
  if (std::abs(ours - theirs) > 1e-7 * std::abs(theirs)) return ours > theirs;
  if (same_clusters(later, earlier)) return false;
  return measured_cost(later, table) < measured_cost(earlier, table);
}

}  // namespace

Fit fit_from(const Sketch& sketch, Matrix anchors, const LoopRule& rule) {
  Fit fit = unmeasured_fit(sketch, std::move(anchors), rule);
  measured_cost(fit, sketch.table());
  return fit;
}

Fit cheapest_fit(const Sketch& sketch, std::size_t count, const LoopRule& rule,
                 const std::function<Matrix(std::size_t)>& start) {
  if (count == 1) return fit_from(sketch, start(0), rule);
  const Table& table = sketch.table();
  const std::size_t cells = table.rows() * table.row_cost();
  const bool in_order = cells > Team::kSmallFit;
  Team::Stage stage(table.team(), "restarts", count);
  std::mutex mutex;
  Fit best;
  table.team().run_fits(count, cells, [&](std::size_t i) {
    Fit fit = unmeasured_fit(sketch, start(i), rule);
    fit.attempt = i;
    // Fits that end in any order need a measure that ranks them all.
    const double cost = in_order ? 0.0 : measured_cost(fit, table);
    const std::scoped_lock lock(mutex);
    if (best.labels.empty() ||
        (in_order ? beats_earlier(fit, best, table)
                  : std::pair(cost, i) < std::pair(best.costs.total(), best.attempt))) {
      best = std::move(fit);
    }
    stage.advance();
  });
  measured_cost(best, table);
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
