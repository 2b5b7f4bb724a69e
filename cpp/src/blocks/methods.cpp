#include <algorithm>
#include <utility>

#include "algebra/algebra.hpp"
#include "blocks/block_rows.hpp"
#include "guided/cluster.hpp"
#include "pairs/report.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"
#include "seeding/uniform.hpp"
#include "selection/search.hpp"
#include "selection/sweep.hpp"
#include "subkmeans/subkmeans.hpp"
#include "table/checks.hpp"
#include "table/columns.hpp"
#include "table/distinct.hpp"
#include "table/labels.hpp"

namespace kwise {
namespace {

/// Rows from all blocks, on the driver.
struct Drawn {
  std::vector<std::size_t> rows;
  std::vector<double> weights;
  Matrix values;

  Drawn(const BlockedTable& x, std::vector<std::size_t> positions)
      : rows(std::move(positions)), values(x.gather(rows, weights)) {
    require(values.rows == rows.size() && values.cols == x.columns.mean.size(),
            "gather returned the wrong shape.");
  }
};

/// About 32 MB of rows, within bounds.
std::size_t sample_size(const BlockedTable& x) {
  return std::clamp<std::size_t>((std::size_t{4} << 20U) / x.columns.mean.size(), kSearchRows,
                                 50'000);
}

Scaling checked_scaling(const BlockedTable& x, bool standardize) {
  require(x.rows > 0 && !x.columns.mean.empty(), "X is empty.");
  require(x.columns.weight > 0, "Every sample_weight is zero. At least one must be positive.");
  return working_scaling(x.columns, standardize);
}

Fit finish(const BlockedTable& x, const Scaling& scaling, Matrix anchors, const LoopRule& rule,
           Team& team) {
  BlockRows rows(x, scaling);
  return rows.measure(run_loop(rows, std::move(anchors), rule, team));
}

Matrix seed_on_sample(const BlockedTable& x, const Scaling& scaling, std::size_t k,
                      const SubKMeansOptions& options, const LoopRule& rule, Random random,
                      Team& team) {
  Drawn drawn(x, random_positions(x.rows, std::max(sample_size(x), 10 * k), random.stream(~0ULL)));
  if (sum_of(drawn.weights) == 0) drawn.weights.clear();
  const Table sample(drawn.values, scaling, team, drawn.weights);
  // Rare rows may be missing from the sample. Repeated seeds leave clusters empty, which then find
  // them.
  const Matrix anchors = best_fit(sample, count_distinct(sample, k), options, rule, random).anchors;
  std::vector<std::size_t> repeated = positions(k);
  for (std::size_t& row : repeated) row %= anchors.rows;
  return take_rows(anchors, repeated);
}

/// A sample, with every paired row.
Drawn draw_with_pairs(const BlockedTable& x, const Pairs& pairs, std::size_t size, Random random) {
  std::vector<std::size_t> rows = random_positions(x.rows, size, random.stream(~0ULL));
  append(rows, paired_rows(pairs));
  sort_unique(rows);
  return {x, std::move(rows)};
}

}  // namespace

BlockedClustering subkmeans(const BlockedTable& x, std::size_t n_clusters,
                            const SubKMeansOptions& options, const RunOptions& run) {
  Team team(run);
  const Scaling scaling = checked_scaling(x, options.standardize);
  require_cluster_count(n_clusters);
  require(n_clusters <= x.rows, "n_clusters is ", n_clusters, ", but X has only ", x.rows,
          " rows.");
  const LoopRule rule = checked_rule(options, n_clusters, x.columns, scaling);
  Matrix start = options.start.empty() ? seed_on_sample(x, scaling, n_clusters, options, rule,
                                                        Random(run.random_state), team)
                                       : to_working_units(options.start, scaling);
  return {to_clustering(finish(x, scaling, std::move(start), rule, team), options, scaling,
                        x.columns, team),
          {}};
}

BlockedClustering cswkm(const BlockedTable& x, const Pairs& pairs, const CSWKMOptions& options,
                        const RunOptions& run) {
  Team team(run);
  const Scaling scaling = checked_scaling(x, options.standardize);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Random random(run.random_state);
  const Drawn drawn = draw_with_pairs(x, clean, sample_size(x), random);
  const Sweep sweep = sweep_k(Table(drawn.values, scaling, team), pairs_within(clean, drawn.rows),
                              options, x.rows, random);
  // Each step reads all the data, so it stops where `subkmeans` does by default.
  const LoopRule rule{.max_shift = SubKMeansOptions().tol * mean_variance(x.columns, scaling)};
  BlockedClustering result{
      to_clustering(finish(x, scaling, sweep.fit.anchors, rule, team), scaling, x.columns, team),
      {}};
  sweep.account.report(result);
  report_pairs(result, std::move(clean), {drawn.rows, predict(result.model, drawn.values, run)});
  return result;
}

BlockedClustering cluster(const BlockedTable& x, const Pairs& pairs, const ClusterOptions& options,
                          const RunOptions& run) {
  Team team(run);
  const Scaling scaling = checked_scaling(x, options.standardize);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Random random(run.random_state);
  const Drawn drawn = draw_with_pairs(x, clean, kSearchRows, random);
  const Table sample(drawn.values, scaling, team);
  Guide guide = find_guide(sample, pairs_within(clean, drawn.rows), options, x.rows, random);
  const std::vector<Label> labels = guide.label(sample);
  FixedLabels fixed{take(drawn.rows, guide.paired.rows), take(labels, guide.paired.rows)};

  BlockRows rows(x, scaling);
  rows.request().classifier = guide.classifier;
  rows.request().fixed = fixed;
  Partition partition;
  rows.assign(partition_of(sample, labels, guide.k).centroids.centers, true, partition);
  BlockedClustering result{
      to_clustering(rows.measure(settled(std::move(partition))), scaling, x.columns, team),
      std::move(fixed)};
  relabel(result.fixed.labels, result.model.anchor_labels, team);
  std::move(guide).report(result);
  report_pairs(result, std::move(clean), {drawn.rows, labels});
  return result;
}

}  // namespace kwise
