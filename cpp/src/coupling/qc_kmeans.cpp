#include "kwise/qc_kmeans.hpp"

#include <utility>

#include "coupling/coupling.hpp"
#include "seeding/density.hpp"
#include "seeding/far_seeds.hpp"
#include "subkmeans/fit.hpp"
#include "table/checks.hpp"
#include "table/columns.hpp"

namespace kwise {

Clustering qc_kmeans(const MatrixView& x, std::size_t n_clusters, const QCKMeansOptions& options,
                     const RunOptions& run) {
  const auto alphas =
      options.alpha ? std::vector{*options.alpha} : std::vector{0.1, 0.25, 0.4, 0.65, 0.9};
  const auto betas = options.beta ? std::vector{*options.beta} : std::vector{0.1, 0.4, 0.9};
  require_density_options(alphas[0], betas[0]);
  Team team(run);
  const ColumnSummary columns = summarize(x, team);
  Coupling coupling = fit_coupling(x, columns, {options.degree, options.standardize}, team);
  const Matrix features = coupled_features(coupling, x, true, team);
  const Table table(features, team);
  require_clusters(table, n_clusters);

  const Densities densities = measure_densities(table, alphas);
  const Sketch sketch(table);
  const LoopRule rule{.max_changed = x.rows / 10'000};
  Fit best = cheapest_fit(sketch, alphas.size() * betas.size(), rule, [&](std::size_t i) {
    const auto region =
        dense_region(table, densities, i / betas.size(), betas[i % betas.size()], n_clusters);
    return table.gather(select(far_seeds(table, region, n_clusters, options.rule)));
  });
  const std::size_t chosen = best.attempt;

  Clustering result = to_clustering(std::move(best), table.scaling(), columns, team);
  result.alpha = alphas[chosen / betas.size()];
  result.beta = betas[chosen % betas.size()];
  result.model.coupling = std::move(coupling);
  const Table raw(x, working_scaling(columns, true), team);
  result.centers =
      to_table_units(partition_of(raw, result.labels, n_clusters).centroids.centers, raw.scaling());
  return result;
}

}  // namespace kwise
