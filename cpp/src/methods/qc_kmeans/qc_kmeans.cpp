#include "kwise/qc_kmeans.hpp"

#include <utility>

#include "data/checks.hpp"
#include "data/columns.hpp"
#include "kmeans/density.hpp"
#include "kmeans/far_seeds.hpp"
#include "model/result.hpp"
#include "preprocess/coupling.hpp"
#include "preprocess/steps.hpp"

namespace kwise {

Clustering qc_kmeans(const MatrixView& x, std::size_t n_clusters, const QCKMeansOptions& options,
                     const RunOptions& run) {
  const auto alphas =
      options.alpha ? std::vector{*options.alpha} : std::vector{0.1, 0.25, 0.4, 0.65, 0.9};
  const auto betas = options.beta ? std::vector{*options.beta} : std::vector{0.1, 0.4, 0.9};
  require_density_options(alphas[0], betas[0]);
  ThreadPool pool(run);
  const ColumnSummary columns = summarize(x, pool);
  Coupling coupling = fit_coupling(x, columns, {options.degree, options.standardize}, pool);
  const Matrix features = coupled_features(coupling, x, true, pool);
  const Table table(features, pool);
  require_clusters(table, n_clusters);

  const Densities densities = measure_densities(table, alphas);
  const QuantizedRows quantized(table);
  const LoopRule rule{.max_changed = x.rows / 10'000};
  const auto seeds = pool.map(alphas.size() * betas.size(), [&](std::size_t i) {
    const auto region =
        dense_region(table, densities, i / betas.size(), betas[i % betas.size()], n_clusters);
    return far_seeds(table, region, n_clusters, options.rule);
  });
  Fit best = cheapest_fit(quantized, seeds.size(), rule,
                          [&](std::size_t i) { return table.gather(select(seeds[i])); });
  const std::size_t chosen = best.attempt;

  DraftResult draft = kmeans_result("qc_kmeans", std::move(best), table.scaling(), columns, pool);
  draft.model.classifier.transforms = {coupling_step(std::move(coupling))};
  Clustering result = std::move(draft).finish();
  result.alpha = alphas[chosen / betas.size()];
  result.beta = betas[chosen % betas.size()];
  const Table raw(x, working_scaling(columns, true), pool);
  result.centers =
      to_table_units(partition_of(raw, result.labels, n_clusters).means.centers, raw.scaling());
  return result;
}

}  // namespace kwise
