#include "subkmeans/subkmeans.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/require.hpp"
#include "seeding/far_seeds.hpp"
#include "seeding/plus_plus.hpp"
#include "seeding/uniform.hpp"
#include "table/checks.hpp"
#include "table/columns.hpp"

namespace kwise {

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
  const Sketch sketch(table);
  if (!options.start.empty()) {
    return fit_from(sketch, to_working_units(options.start, table.scaling()), rule);
  }
  if (options.init == Init::density) {
    return fit_from(sketch, table.gather(select(density_seeds(table, k, {}))), rule);
  }
  return cheapest_fit(sketch, k == 1 ? 1 : options.n_init, rule, [&](std::size_t restart) {
    const Random stream = random.stream(restart);
    return options.init == Init::random
               ? project_at_random(random_seeds(table, k, stream), stream.stream(0))
               : plus_plus_seeds(sketch, k, stream);
  });
}

Clustering to_clustering(Fit fit, const SubKMeansOptions& options, const Scaling& scaling,
                         const ColumnSummary& columns, Team& team) {
  Clustering result = to_clustering(std::move(fit), scaling, columns, team, !options.start.empty());
  if (options.n_components != 0) result.model.max_components = options.n_components;
  return result;
}

Clustering subkmeans(const MatrixView& x, std::size_t n_clusters, const SubKMeansOptions& options,
                     const RunOptions& run) {
  Team team(run);
  const ColumnSummary columns = summarize(x, team, options.sample_weight);
  const Table table(x, working_scaling(columns, options.standardize), team, options.sample_weight);
  require_clusters(table, n_clusters);
  const LoopRule rule = checked_rule(options, n_clusters, columns, table.scaling());
  return to_clustering(best_fit(table, n_clusters, options, rule, Random(run.random_state)),
                       options, table.scaling(), columns, team);
}

}  // namespace kwise
