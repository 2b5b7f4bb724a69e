#include "methods/cluster/cluster.hpp"

#include <algorithm>

#include "constraints/report.hpp"
#include "data/columns.hpp"
#include "explain/baseline.hpp"
#include "kernels/distances.hpp"
#include "kwise/kl_cluster.hpp"
#include "methods/cluster/result.hpp"
#include "metrics/matching.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Finds each row's nearest cell among those of its cluster.
class LeafFinder {
 public:
  explicit LeafFinder(const ClusterFit& fit)
      : cells_(members_of(fit.cell_clusters, fit.k)), centroids_(fit.cell_centroids) {}

  void operator()(Block features, std::span<const Label> labels, Label* leaves) const {
    const Labeling groups(labels);
    const std::vector<std::size_t> order = groups.sorted(positions(labels.size()));
    std::vector<Label> nearest(order.size());
    for (std::size_t g = 0, begin = 0; g < groups.k(); begin += groups.sizes[g++]) {
      const auto rows = std::span(order).subspan(begin, groups.sizes[g]);
      if (labels[rows[0]] < 0) {
        for (const std::size_t row : rows) leaves[row] = -1;
        continue;
      }
      const auto& among = cells_[static_cast<std::size_t>(labels[rows[0]])];
      kernels::nearest_exactly(Source(features, select(rows), nullptr, nullptr),
                               centroids_.block().slice(among[0], among.size()), nearest.data());
      for (std::size_t i = 0; i < rows.size(); ++i)
        leaves[rows[i]] = static_cast<Label>(among[0]) + nearest[i];
    }
  }

 private:
  std::vector<std::vector<std::size_t>> cells_;
  Padded centroids_;
};

/// The answers may have moved the paired rows to other clusters.
void move_paired_leaves(LabeledTable& found, const Table& table, const std::vector<Label>& labels) {
  const std::vector<std::size_t>& rows = found.fit.paired.rows;
  if (rows.empty()) return;
  const std::vector<Label> own = take(labels, rows);
  const Steps steps = found.fit.features.steps;
  const LeafFinder find_leaves(found.fit);
  FixedLabels leaves{rows, own};
  for_batches(table, select(rows), steps, 0, [&](Padded batch, std::size_t first) {
    const Padded z = apply_steps(steps, std::move(batch), table.pool());
    find_leaves(z, std::span(own).subspan(first, z.rows()), &leaves.labels[first]);
  });
  kwise::apply(leaves, found.leaves);
}

}  // namespace

LabeledTable::LabeledTable(const Search& search, const Pairs& pairs, Random random) {
  const Table& table = *search.sample.table;
  fit = fit_clusters(search, pairs, table.rows(), random);
  leaves = large_vector<Label>(table.rows(), table.pool());
  const Classifier classifier = fit.classifier(table.scaling(), first_labels(fit.k));
  const LeafFinder find_leaves(fit);
  labels = classifier.predict(table.view(), table.pool(),
                              {classifier.transforms.size() - 1 - fit.features.steps.size(),
                               [&](Block z, std::span<const Label> own, std::size_t first) {
                                 find_leaves(z, own, &leaves[first]);
                               }});
}

Clustering clustering_of(LabeledTable found, const Search& search, const ColumnSummary& columns,
                         Pairs pairs, const FixedLabels& earlier) {
  const Table& table = *search.sample.table;
  const Plan& plan = *search.sample.plan;
  ThreadPool& pool = table.pool();
  std::vector<Label> labels = found.fit.with_answers(std::move(found.labels));
  move_paired_leaves(found, table, labels);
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
