#include "methods/cluster/cluster.hpp"

#include <algorithm>

#include "constraints/report.hpp"
#include "data/columns.hpp"
#include "explain/baseline.hpp"
#include "kernels/distances.hpp"
#include "kwise/kl_cluster.hpp"
#include "methods/cluster/result.hpp"
#include "metrics/matching.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// `labels` are those of the chosen rows.
std::vector<Label> leaves_of(const Table& table, const ClusterFit& found, Selection rows,
                             const std::vector<Label>& labels) {
  const auto cells = members_of(found.cell_clusters, found.k);
  std::vector<Label> leaves = large_vector<Label>(labels.size());
  std::ranges::fill(leaves, -1);
  const Padded centroids(found.cell_centroids);
  for_batches(table, rows, found.features.steps, found.cell_centroids.values.size() / found.k,
              [&](Padded batch, std::size_t first) {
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

LabeledTable::LabeledTable(const Search& search, const Pairs& pairs, Random random) {
  const Table& table = *search.sample.table;
  fit = fit_clusters(search, pairs, table.rows(), random);
  labels = fit.predict(table);
  leaves = leaves_of(table, fit, select(Range{0, table.rows()}), labels);
}

Clustering clustering_of(LabeledTable found, const Search& search, const ColumnSummary& columns,
                         Pairs pairs, const FixedLabels& earlier) {
  const Table& table = *search.sample.table;
  const Plan& plan = *search.sample.plan;
  ThreadPool& pool = table.pool();
  std::vector<Label> labels = found.fit.with_answers(std::move(found.labels));
  if (const std::vector<std::size_t>& rows = found.fit.paired.rows; !rows.empty())
    apply({rows, leaves_of(table, found.fit, select(rows), take(labels, rows))}, found.leaves);
  Matrix linkage_matrix = std::move(found.fit.linkage_matrix);
  std::vector<std::size_t> order;
  if (!earlier.rows.empty()) order = matched_order(labels, found.fit.k, earlier);
  const auto pass = [&](const StatisticsRequest& request) {
    return cluster_statistics(table.view(), labels, request, 0, pool);
  };
  std::vector<Label> numbers;
  Clustering result =
      to_result(std::move(found.fit), plan, columns, pass, numbers, pool, std::move(order));
  relabel(labels, numbers, pool);
  result.labels = std::move(labels);
  result.leaves = std::move(found.leaves);
  record_baseline(result, table.view(), result.labels, plan.is_cosine(), pool);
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
  const Search search = search_once(table, plan, clean, random);
  return clustering_of({search, plan.usable(clean, x), random}, search, columns, clean,
                       plan.previous_sample());
}

std::vector<Label> cut(const Clustering& result, std::size_t k) {
  require(!result.leaves.empty(),
          "Only a result of cluster on a table in memory can be cut. Fit again with n_clusters.");
  return k == result.n_clusters() ? result.labels : cut(result.linkage_matrix, result.leaves, k);
}

}  // namespace kwise
