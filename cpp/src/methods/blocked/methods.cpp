#include <algorithm>
#include <utility>

#include "constraints/report.hpp"
#include "data/checks.hpp"
#include "data/columns.hpp"
#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "explain/baseline.hpp"
#include "kmeans/uniform.hpp"
#include "linalg/dense.hpp"
#include "methods/blocked/block_rows.hpp"
#include "methods/cluster/result.hpp"
#include "methods/cluster/tuning.hpp"
#include "methods/cswkm/sweep.hpp"
#include "methods/subkmeans/subkmeans.hpp"
#include "model/result.hpp"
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

/// Adds the rows of small, far groups, for which it reads all blocks. If the sample has fewer than
/// `fewest` distinct rows, any far row will do.
void add_rare_rows(Drawn& drawn, const BlockSource& x, const Plan& plan, std::size_t fewest,
                   ThreadPool& pool) {
  const RareRows rare(drawn.values, positions(drawn.rows.size()), plan, pool);
  const std::vector<CostlyRow> far = unpack_costliest(x.step({.far_rows = rare.search}).costliest);
  std::vector<std::size_t> rows = rare.among(far);
  if (count_distinct(Table(drawn.values, plan.scaling, pool), fewest) < fewest) {
    for (const CostlyRow& row : far) rows.push_back(row.position);
  }
  if (rows.empty()) return;
  append(rows, drawn.rows);
  sort_unique(rows);
  drawn = {x, std::move(rows)};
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
  require(options.previous.empty(), "Only a table in memory can have previous labels.");
  Pairs clean = clean_pairs(pairs, x.rows);
  const Random random(run.random_state);
  const std::size_t most_k =
      options.k_range.empty() ? 1
                              : std::min(std::ranges::max(options.k_range), tuning::kMostClusters);
  Drawn drawn = draw_with_pairs(
      x, clean, std::max({sample_size(x), tuning::kFirstPoints, 10 * most_k}), random);
  const Plan plan(drawn.values, x.columns, options, pool);
  if (drawn.rows.size() < x.rows) add_rare_rows(drawn, x, plan, most_k, pool);
  const Table sample(drawn.values, plan.scaling, pool);
  const Pairs usable = plan.usable(pairs_within(clean, drawn.rows), drawn.values);
  ClusterFit found =
      fit_clusters(search_once(sample, plan, usable, random), usable, x.rows, random);
  std::vector<Label> labels =
      found.with_answers(found.classifier(sample.scaling(), first_labels(found.k))
                             .predict(sample.view(), sample.pool()));
  FixedLabels fixed{take(drawn.rows, found.paired.rows), take(labels, found.paired.rows)};
  const Classifier classifier = found.classifier(plan.scaling, first_labels(found.k));
  std::vector<Label> numbers;
  Clustering described = to_result(
      std::move(found), plan, x.columns,
      [&](const StatisticsRequest& request) {
        return x.step({.describe = DescribeRequest{classifier, fixed, request}}).statistics;
      },
      numbers, pool);
  relabel(fixed.labels, numbers, pool);
  relabel(labels, numbers, pool);
  record_baseline(described, drawn.values, labels, plan.is_cosine(), pool);
  BlockedClustering result{std::move(described), std::move(fixed)};
  report_pairs(result, std::move(clean), {drawn.rows, labels});
  return result;
}

}  // namespace kwise
