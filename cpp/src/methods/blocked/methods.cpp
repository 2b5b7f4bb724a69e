#include <algorithm>
#include <utility>

#include "constraints/report.hpp"
#include "data/checks.hpp"
#include "data/columns.hpp"
#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "kmeans/uniform.hpp"
#include "linalg/dense.hpp"
#include "methods/blocked/block_rows.hpp"
#include "methods/cluster/cluster.hpp"
#include "methods/cluster/far_rows.hpp"
#include "methods/cluster/metric.hpp"
#include "methods/cswkm/sweep.hpp"
#include "methods/subkmeans/subkmeans.hpp"
#include "model/selection.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Rows from all blocks, on the driver.
struct Drawn {
  std::vector<std::size_t> rows;
  std::vector<double> weights;
  Matrix values;

  Drawn(const BlockSource& x, std::vector<std::size_t> positions)
      : rows(std::move(positions)), values(x.gather(rows, weights)) {
    require(values.rows == rows.size() && values.cols == x.columns.mean.size(),
            "gather returned the wrong shape.");
  }
};

/// About 32 MB of rows, within bounds.
std::size_t sample_size(const BlockSource& x) {
  return std::clamp<std::size_t>((std::size_t{4} << 20U) / x.columns.mean.size(), 3000, 50'000);
}

void require_rows(const BlockSource& x) {
  require(x.rows > 0 && !x.columns.mean.empty(), "X is empty.");
  require(x.columns.weight > 0, "Every sample_weight is zero. At least one must be positive.");
}

Scaling checked_scaling(const BlockSource& x, bool standardize) {
  require_rows(x);
  return working_scaling(x.columns, standardize);
}

Fit finish(const BlockSource& x, const Scaling& scaling, Matrix centroids, const LoopRule& rule,
           ThreadPool& pool) {
  BlockRows rows(x, scaling);
  return rows.measure(run_loop(rows, std::move(centroids), rule, pool));
}

Matrix seed_on_sample(const BlockSource& x, const Scaling& scaling, std::size_t k,
                      const SubKMeansOptions& options, const LoopRule& rule, Random random,
                      ThreadPool& pool) {
  Drawn drawn(x, random_positions(x.rows, std::max(sample_size(x), 10 * k), random.stream(~0ULL)));
  if (sum_of(drawn.weights) == 0) drawn.weights.clear();
  const Table sample(drawn.values, scaling, pool, drawn.weights);
  // Rare rows may be missing from the sample. Repeated seeds leave clusters empty, which then find
  // them.
  const Matrix centroids =
      best_fit(sample, count_distinct(sample, k), options, rule, random).centroids;
  std::vector<std::size_t> repeated = positions(k);
  for (std::size_t& row : repeated) row %= centroids.rows;
  return take_rows(centroids, repeated);
}

/// A sample, with every paired row.
Drawn draw_with_pairs(const BlockSource& x, const Pairs& pairs, std::size_t size, Random random) {
  std::vector<std::size_t> rows = random_positions(x.rows, size, random.stream(~0ULL));
  append(rows, paired_rows(pairs));
  sort_unique(rows);
  return {x, std::move(rows)};
}

/// Appends the rows of small, far groups, for which it reads all blocks. If the sample has fewer
/// than `fewest` distinct rows, any far row will do.
void add_rare_rows(Matrix& values, const BlockSource& x, const Scaling& scaling, std::size_t fewest,
                   ThreadPool& pool) {
  const Matrix some =
      Table(values, scaling, pool)
          .gather(select(evenly_spaced(positions(values.rows), probe_rows(values.cols))));
  const Matrix centroids = far_row_centroids(some, pool);
  const std::vector<CostlyRow> far =
      BlockRows(x, scaling).farthest(centroids, far_row_count(values.cols));
  Matrix rare(0, values.cols);
  const bool too_few = count_distinct(Table(values, scaling, pool), fewest) < fewest;
  for (const std::size_t i :
       too_few ? positions(far.size()) : rare_rows(far, some, centroids, pool)) {
    append(rare.values, far[i].values);
    ++rare.rows;
  }
  values.rows += rare.rows;
  append(values.values, to_table_units(std::move(rare), scaling).values);
}

}  // namespace

BlockedClustering subkmeans(const BlockSource& x, std::size_t n_clusters,
                            const SubKMeansOptions& options, const RunOptions& run) {
  ThreadPool pool(run);
  const Scaling scaling = checked_scaling(x, options.standardize);
  require_cluster_count(n_clusters);
  require(n_clusters <= x.rows, "n_clusters is ", n_clusters, ", but X has only ", x.rows,
          " rows.");
  const LoopRule rule = checked_rule(options, n_clusters, x.columns, scaling);
  Matrix start = options.start.empty() ? seed_on_sample(x, scaling, n_clusters, options, rule,
                                                        Random(run.random_state), pool)
                                       : to_working_units(options.start, scaling);
  return {to_clustering(finish(x, scaling, std::move(start), rule, pool), options, scaling,
                        x.columns, pool),
          {}};
}

BlockedClustering cswkm(const BlockSource& x, const Pairs& pairs, const CSWKMOptions& options,
                        const RunOptions& run) {
  ThreadPool pool(run);
  const Scaling scaling = checked_scaling(x, options.standardize);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Random random(run.random_state);
  const Drawn drawn = draw_with_pairs(x, clean, sample_size(x), random);
  const Sweep sweep = sweep_k(Table(drawn.values, scaling, pool), pairs_within(clean, drawn.rows),
                              options, x.rows, random);
  // Each step reads all the data, so it stops where `subkmeans` does by default.
  const LoopRule rule{.max_shift = SubKMeansOptions().tol * mean_variance(x.columns, scaling)};
  BlockedClustering result{
      kmeans_result("cswkm", finish(x, scaling, sweep.fit.centroids, rule, pool), scaling,
                    x.columns, pool)
          .finish(),
      {}};
  sweep.selection.report(result);
  report_pairs(result, std::move(clean), {drawn.rows, predict(result.model, drawn.values, run)});
  return result;
}

BlockedClustering cluster(const BlockSource& x, const Pairs& pairs, const ClusterOptions& options,
                          const RunOptions& run) {
  ThreadPool pool(run);
  require_rows(x);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Random random(run.random_state);
  const std::size_t most_k =
      options.k_range.empty() ? 1
                              : std::min(std::ranges::max(options.k_range), tuning::kMostClusters);
  Drawn drawn = draw_with_pairs(
      x, clean, std::max({sample_size(x), tuning::kFirstPoints, 10 * most_k}), random);
  const ClusterOptions settled = with_metric(options, drawn.values);
  const Scaling scaling = cluster_scaling(x.columns, settled);
  if (drawn.rows.size() < x.rows) add_rare_rows(drawn.values, x, scaling, most_k, pool);
  const Table sample(drawn.values, scaling, pool);
  ClusterFit found = fit_clusters(sample, pairs_within(clean, drawn.rows), settled, x.rows, random);
  std::vector<Label> labels = found.label(sample);
  FixedLabels fixed{take(drawn.rows, found.paired.rows), take(labels, found.paired.rows)};

  BlockRows rows(x, scaling);
  rows.request().classifier = found.classifier(scaling, first_labels(found.k));
  rows.request().fixed = fixed;
  Partition partition;
  rows.assign(partition_of(sample, labels, found.k).means.centers, true, partition);
  Costs costs = rows.measure_costs(partition.means.centers);
  DraftResult draft(
      "cluster", {{}, partition.means, partition.counts, partition.means.centers, std::move(costs)},
      scaling, x.columns, pool);
  relabel(fixed.labels, draft.numbers, pool);
  BlockedClustering result{std::move(found).finish(std::move(draft), scaling), std::move(fixed)};
  labels.resize(drawn.rows.size());
  report_pairs(result, std::move(clean), {drawn.rows, labels});
  return result;
}

}  // namespace kwise
