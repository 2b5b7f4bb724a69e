#include "methods/cluster/cluster.hpp"

#include <algorithm>

#include "constraints/report.hpp"
#include "data/columns.hpp"
#include "kernels/distances.hpp"
#include "kwise/kl_cluster.hpp"
#include "methods/cluster/result.hpp"
#include "metrics/matching.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Each row's nearest cell among those of its cluster.
std::vector<Label> leaves_of(const Table& table, const ClusterFit& found,
                             const std::vector<Label>& labels) {
  const auto cells = members_of(found.cell_clusters, found.k);
  std::vector<Label> leaves = large_vector<Label>(labels.size());
  std::ranges::fill(leaves, -1);
  const Padded centroids(found.cell_centroids);
  for_batches(table, select(Range{0, table.rows()}), found.features.steps,
              found.cell_centroids.values.size() / found.k, [&](Padded batch, std::size_t first) {
                const Padded z = apply_steps(found.features.steps, std::move(batch), table.pool());
                const auto own = std::span(labels).subspan(first, z.rows());
                const std::vector<std::size_t> order =
                    order_by(own.size(), [&](std::size_t i) { return own[i]; });
                std::vector<Label> nearest(order.size());
                for (std::size_t begin = 0, end = 0; begin < order.size(); begin = end) {
                  while (end < order.size() && own[order[end]] == own[order[begin]]) ++end;
                  if (own[order[begin]] < 0) continue;
                  const auto& among = cells[static_cast<std::size_t>(own[order[begin]])];
                  kernels::nearest_exactly(
                      Source(z.block(), {0, &order[begin], end - begin}, nullptr, nullptr),
                      centroids.block().slice(among[0], among.size()), &nearest[begin]);
                  for (std::size_t i = begin; i < end; ++i)
                    leaves[first + order[i]] = static_cast<Label>(among[0]) + nearest[i];
                }
              });
  return leaves;
}

}  // namespace

Clustering clustering_of(const Search& search, const ColumnSummary& columns, Pairs pairs,
                         const FixedLabels& earlier, Random random) {
  const Table& table = *search.sample.table;
  const Plan& plan = *search.sample.plan;
  ThreadPool& pool = table.pool();
  ClusterFit found = fit_clusters(search, plan.usable(pairs, table.view()), table.rows(), random);
  std::vector<Label> labels = found.label(table);
  std::vector<Label> leaves = leaves_of(table, found, labels);
  Matrix linkage_matrix = std::move(found.linkage_matrix);
  std::vector<std::size_t> order;
  if (!earlier.rows.empty()) order = matched_order(labels, found.k, earlier);
  const auto pass = [&](const StatisticsRequest& request) {
    return cluster_statistics(table.view(), labels, request, 0, pool);
  };
  std::vector<Label> numbers;
  Clustering result =
      to_result(std::move(found), plan, columns, pass, numbers, pool, std::move(order));
  relabel(labels, numbers, pool);
  result.labels = std::move(labels);
  result.leaves = std::move(leaves);
  result.linkage_matrix = std::move(linkage_matrix);
  report_pairs(result, std::move(pairs));
  return result;
}

Clustering cluster(const MatrixView& x, const Pairs& pairs, const ClusterOptions& options,
                   const RunOptions& run) {
  ThreadPool pool(run);
  const ColumnSummary columns = summarize_observed(x, pool);
  const Pairs clean = clean_pairs(pairs, x.rows);
  const Plan plan(x, columns, options, pool);
  const Table table(x, plan.scaling, pool);
  const Random random(run.random_state);
  return clustering_of(search_once(table, plan, clean, random), columns, clean, {}, random);
}

std::vector<Label> cut(const Clustering& result, std::size_t k) {
  require(!result.leaves.empty(),
          "Only a result of cluster on a table in memory can be cut. Fit again with n_clusters.");
  return k == result.n_clusters() ? result.labels : cut(result.linkage_matrix, result.leaves, k);
}

}  // namespace kwise
