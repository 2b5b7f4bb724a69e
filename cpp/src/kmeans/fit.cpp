#include "kmeans/fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kmeans/assigner.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

Fit unmeasured_fit(const QuantizedRows& quantized, Matrix centroids, const LoopRule& rule) {
  Assigner rows(quantized);
  return {
      run_loop(rows, std::move(centroids), rule, quantized.table().pool()), rows.take_labels(), {}};
}

double measured_cost(Fit& fit, const Table& table) {
  if (fit.costs.sums.empty()) fit.costs = measure_costs(table, fit.labels, fit.centroids);
  return fit.costs.total();
}

bool same_clusters(const Fit& a, const Fit& b) {
  std::vector<Label> partners(a.centroids.rows, -1);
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
  const double ours = later.explained_scatter;
  const double theirs = earlier.explained_scatter;
  if (std::abs(ours - theirs) > 1e-7 * std::abs(theirs)) return ours > theirs;
  if (same_clusters(later, earlier)) return false;
  return measured_cost(later, table) < measured_cost(earlier, table);
}

}  // namespace

Fit fit_from(const QuantizedRows& quantized, Matrix centroids, const LoopRule& rule) {
  Fit fit = unmeasured_fit(quantized, std::move(centroids), rule);
  measured_cost(fit, quantized.table());
  return fit;
}

Fit cheapest_fit(const QuantizedRows& quantized, std::size_t count, const LoopRule& rule,
                 const std::function<Matrix(std::size_t)>& start) {
  if (count == 1) return fit_from(quantized, start(0), rule);
  const Table& table = quantized.table();
  const std::size_t cells = table.rows() * table.row_cost();
  ThreadPool::Stage stage(table.pool(), "restarts", count);
  // Small fits run side by side, some at a time, and are then compared in order.
  const std::size_t at_once = cells > ThreadPool::kSmallFit ? 1 : 16;
  Fit best;
  for (std::size_t first = 0; first < count; first += at_once) {
    std::vector<Fit> fits(std::min(at_once, count - first));
    table.pool().run_fits(fits.size(), cells, [&](std::size_t i) {
      fits[i] = unmeasured_fit(quantized, start(first + i), rule);
      fits[i].attempt = first + i;
      stage.advance();
    });
    for (Fit& fit : fits) {
      if (best.labels.empty() || beats_earlier(fit, best, table)) best = std::move(fit);
    }
  }
  measured_cost(best, table);
  return best;
}

}  // namespace kwise
