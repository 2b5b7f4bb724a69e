#include "methods/subkmeans/subkmeans.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/checks.hpp"
#include "data/columns.hpp"
#include "kmeans/breathing.hpp"
#include "kmeans/far_seeds.hpp"
#include "kmeans/plus_plus.hpp"
#include "kmeans/uniform.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kFewestToBreathe = 7;
/// One start and its breaths take about as long as this many starts.
constexpr std::size_t kStartsPerBreathing = 10;
/// Steps with less work than this are too short to share among threads, so two fits breathe side by
/// side.
constexpr std::size_t kSmallStep = std::size_t{1} << 17U;

}  // namespace

LoopRule checked_rule(const SubKMeansOptions& options, std::size_t k, const ColumnSummary& columns,
                      const Scaling& scaling) {
  const std::size_t d = columns.mean.size();
  require(options.n_init >= 1, "n_init must be at least 1.");
  require(options.max_iter >= 1, "max_iter must be at least 1.");
  require(options.tol >= 0, "tol is ", options.tol, ", but it must be 0 or more.");
  require(options.n_components <= d, "n_components is ", options.n_components, ", but X has only ",
          d, " columns (n_features=", d, ").");
  if (const Matrix& start = options.start; start.rows > 0) {
    require(start.rows == k && start.cols == d && start.values.size() == k * d, "init has shape (",
            start.rows, ", ", start.cols, "), but n_clusters and X call for (", k, ", ", d, ").");
    const std::vector<double> cells = to_working_units(start, scaling).values;
    require(
        std::all_of(cells.begin(), cells.end(), [](double cell) { return std::abs(cell) < 1e100; }),
        "init holds a value that is not finite, or is over 1e100 times the range of X.");
  }
  return {.max_iter = options.max_iter,
          .max_shift = options.tol * mean_variance(columns, scaling),
          .n_components = options.n_components == 0 ? d : options.n_components};
}

Fit best_fit(const Table& table, std::size_t k, const SubKMeansOptions& options,
             const LoopRule& rule, Random random) {
  const QuantizedRows quantized(table);
  if (!options.start.empty()) {
    return fit_from(quantized, to_working_units(options.start, table.scaling()), rule);
  }
  if (options.init == Init::density) {
    return fit_from(quantized, table.gather(select(density_seeds(table, k, {}))), rule);
  }
  // With many clusters, restarts each get some of them wrong, and the time is better spent on
  // mending one fit.
  const bool breathes = options.init == Init::kmeans_plus_plus &&
                        options.n_init >= kStartsPerBreathing && k >= kFewestToBreathe &&
                        rule.n_components >= table.cols();
  const std::size_t restarts = k == 1 ? 1 : options.n_init / (breathes ? kStartsPerBreathing : 1);
  const auto fit_by = [&](Random draws) {
    Fit fit = cheapest_fit(quantized, restarts, rule, [&](std::size_t restart) {
      const Random stream = draws.stream(restart);
      return options.init == Init::random
                 ? project_at_random(random_seeds(table, k, stream), stream.stream(0))
                 : plus_plus_seeds(quantized, k, stream);
    });
    return breathes ? breathe(quantized, std::move(fit), rule, draws.stream(options.n_init))
                    : std::move(fit);
  };
  if (!breathes || table.rows() * quantized.cost(k) > kSmallStep) return fit_by(random);
  std::vector<Fit> fits = table.pool().map(2, [&](std::size_t i) {
    return fit_by(i == 0 ? random : random.stream(options.n_init + 1));
  });
  return std::move(fits[fits[1].costs.total() < fits[0].costs.total() ? 1 : 0]);
}

Clustering to_clustering(Fit fit, const SubKMeansOptions& options, const Scaling& scaling,
                         const ColumnSummary& columns, ThreadPool& pool) {
  DraftResult draft =
      kmeans_result("subkmeans", std::move(fit), scaling, columns, pool, !options.start.empty());
  if (options.n_components != 0) draft.model.projection.max_components = options.n_components;
  return std::move(draft).finish();
}

Clustering subkmeans(const MatrixView& x, std::size_t n_clusters, const SubKMeansOptions& options,
                     const RunOptions& run) {
  ThreadPool pool(run);
  const ColumnSummary columns = summarize(x, pool, options.sample_weight);
  const Table table(x, working_scaling(columns, options.standardize), pool, options.sample_weight);
  require_clusters(table, n_clusters);
  const LoopRule rule = checked_rule(options, n_clusters, columns, table.scaling());
  return to_clustering(best_fit(table, n_clusters, options, rule, Random(run.random_state)),
                       options, table.scaling(), columns, pool);
}

}  // namespace kwise
