#include "methods/cluster/cluster.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "constraints/decide.hpp"
#include "constraints/report.hpp"
#include "data/columns.hpp"
#include "graph/dendrogram.hpp"
#include "graph/hierarchies.hpp"
#include "kernels/distances.hpp"
#include "kernels/math.hpp"
#include "kwise/kl_cluster.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/discriminants.hpp"
#include "methods/cluster/missing.hpp"
#include "methods/cluster/outliers.hpp"
#include "methods/cluster/result.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/steps.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// The best hypothesis' labels, with the paired points moved where the answers outweigh it.
Labeling labels_with_answers(const Search& search) {
  const Hypothesis& best = search.hypotheses[search.best];
  const Sample& sample = search.sample;
  if (sample.answers.empty()) return best.groups;
  // A few answers cannot blur clusters that dips set apart.
  const double inverse_temperature =
      std::clamp(tuning::kSearchTemperature * best.evidence.inverse_temperature,
                 separation(best, search.space), 1.0);
  std::vector<Label> labels = best.groups.labels;
  std::ranges::copy(decide_labels({labels.data(), labels.data() + sample.core}, best.memberships,
                                  best.k(), inverse_temperature, sample.answers, sample.pool())
                        .labels,
                    labels.begin());
  Labeling moved(labels);
  return moved.k() == best.k() ? moved : best.groups;
}

/// The search may have seen only some of the pairs, so all paired rows are decided under the model.
void label_paired_rows(ClusterFit& found, const Search& search, const Labeling& searched,
                       const Pairs& pairs) {
  const Table& table = *search.sample.table;
  found.paired.rows = paired_rows(pairs);
  Memberships memberships(found.paired.rows.size());
  found.classifier(table.scaling(), first_labels(found.k))
      .for_probabilities(table.view(), select(found.paired.rows), table.pool(),
                         [&](Matrix logs, std::size_t first) {
                           for (double& cell : logs.values) cell += 1e-30;
                           kernels::log_all(logs.values);
                           std::ranges::copy(memberships_of(logs), &memberships[first]);
                         });
  std::vector<Label> start;
  start.reserve(memberships.size());
  for (const Membership& row : memberships) start.push_back(row.labels[0]);
  for (std::size_t i = 0; i < search.sample.core; ++i) {
    if (const std::size_t at = position_of(search.sample.rows[i], found.paired.rows);
        at < start.size())
      start[at] = searched.labels[i];
  }
  const std::vector<Answer> answers = answers_of(pairs_within(pairs, found.paired.rows));
  const double inverse_temperature =
      std::clamp(weigh_answers(memberships, found.k, evenly_spaced(answers, tuning::kMostAnswers))
                     .inverse_temperature,
                 separation(search.hypotheses[search.best], search.space), 1.0);
  Decision decision = decide_labels(std::move(start), memberships, found.k, inverse_temperature,
                                    answers, table.pool());
  found.paired.labels = std::move(decision.labels);
  found.error_rate = decision.error_rate;
}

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

/// Sets the predictor for some labels of the points, and the imputer that knows its clusters.
/// Returns the cells of the clusters as it predicts them.
ClusterCells fit_predictor(ClusterFit& found, const Search& search, const Labeling& labels,
                           const Matrix& exact_z, Random random) {
  const Sample& sample = search.sample;
  ThreadPool& pool = sample.pool();
  found.k = labels.k();
  found.features = search.space.features;
  found.labeler = distill(search, labels, exact_z, random.stream(3));
  const Labeling predicted(found.labeler.on_features(exact_z, found.k, pool));
  const std::size_t cell_rows =
      std::max(tuning::kCellRows, exact_z.rows / std::max(tuning::kCells, 4 * found.k));
  ClusterCells cells(exact_z, predicted, cell_rows, exact_z.rows, random.stream(4), pool);
  Transforms& steps = found.features.steps;
  steps[imputer_position(steps)] = cluster_imputer(sample, steps, cells);
  if (sample.plan->is_plain) return cells;
  // A cluster of nothing but incomplete rows may have lost them all.
  std::vector<Label> now(sample.size());
  found.classifier(sample.table->scaling(), first_labels(found.k))
      .for_probabilities(sample.table->view(), select(sample.rows), pool,
                         [&](const Matrix& probabilities, std::size_t first) {
                           std::ranges::copy(top_labels(probabilities), &now[first]);
                         });
  if (Labeling(now).k() < found.k) found.features = search.space.features;
  return cells;
}

}  // namespace

Classifier ClusterFit::classifier(const Scaling& scaling, const std::vector<Label>& numbers) const {
  Transforms transforms{scaling_step(scaling)};
  append(transforms, features.steps);
  return labeler.after(std::move(transforms), numbers);
}

std::vector<Label> ClusterFit::label(const Table& table) const {
  std::vector<Label> labels =
      classifier(table.scaling(), first_labels(k)).predict(table.view(), table.pool());
  const FixedLabels predicted{paired.rows, take(labels, paired.rows)};
  apply(paired, labels);
  // The answers may not empty a cluster.
  if (std::ranges::min(label_sizes(labels, k)) == 0) apply(predicted, labels);
  return labels;
}

ClusterFit fit_clusters(const Table& table, const Plan& plan, const Pairs& all_pairs,
                        std::size_t all_rows, Random random) {
  ThreadPool& pool = table.pool();
  const ClusterOptions& options = plan.options;
  const Pairs pairs = plan.usable(all_pairs, table.view());
  Search search = search_clusterings(table, plan, pairs, true, random);
  search.space.diffused = {};
  const Hypothesis& best = search.hypotheses[search.best];
  Labeling searched = labels_with_answers(search);
  ClusterFit found{
      .selection = search.selection, .n_iter = best.steps, .converged = best.converged};
  if (options.k_range.empty() && all_rows > table.rows() && 10 * best.k() > table.rows())
    found.selection.range_too_short = true;
  const Matrix exact_z = search.sample.transformed(search.space.features.steps, false);
  ClusterCells cells = fit_predictor(found, search, searched, exact_z, random);
  if (!pairs.empty()) label_paired_rows(found, search, searched, pairs);
  if (search.sample.answers.size() < pairs.size() / 2) {
    // The pairs that the search left out have now placed their rows, and may have emptied a
    // cluster.
    for (std::size_t i = 0; i < exact_z.rows; ++i) {
      if (const std::size_t at = position_of(search.sample.rows[i], found.paired.rows);
          at < found.paired.rows.size())
        searched.labels[i] = found.paired.labels[at];
    }
    searched = Labeling(searched.labels);
    if (searched.k() == found.k || options.k_range.empty()) {
      cells = fit_predictor(found, search, searched, exact_z, random);
      label_paired_rows(found, search, searched, pairs);
    }
  }

  const Labeling predicted(take(cells.clusters, cells.groups.labels));
  found.outliers = fit_outlier_rule(search.sample, search.space.features, cells);
  found.linkage_matrix = linkage_matrix_of(
      complete_tree(community_tree(search.space.graph, cells.groups, cells.clusters, pool),
                    cells.centroids, pool));
  std::vector<double> sizes(cells.groups.sizes.begin(), cells.groups.sizes.end());
  found.scaled_means = Matrix(0, found.outliers.centers.cols);
  for (const auto& own : members_of(cells.clusters, found.k)) {
    append(found.scaled_means.values,
           weighted_mean(take_rows(found.outliers.centers, own), take(sizes, own)));
    ++found.scaled_means.rows;
  }
  found.cell_centroids = std::move(cells.centroids);
  found.cell_clusters = std::move(cells.clusters);
  found.subspace = discriminating_subspace(search.sample, search.space.features, predicted,
                                           static_cast<double>(all_rows));
  return found;
}

Clustering cluster(const MatrixView& x, const Pairs& pairs, const ClusterOptions& options,
                   const RunOptions& run) {
  ThreadPool pool(run);
  const ColumnSummary columns = summarize_observed(x, pool);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Plan plan(x, columns, options, pool);
  const Table table(x, plan.scaling, pool);
  ClusterFit found = fit_clusters(table, plan, clean, x.rows, Random(run.random_state));
  std::vector<Label> labels = found.label(table);
  std::vector<Label> leaves = leaves_of(table, found, labels);
  Matrix linkage_matrix = std::move(found.linkage_matrix);
  std::vector<Label> numbers;
  Clustering result = to_result(
      std::move(found), plan, columns,
      [&](const StatisticsRequest& request) {
        return cluster_statistics(x, labels, request, 0, pool);
      },
      numbers, pool);
  relabel(labels, numbers, pool);
  result.labels = std::move(labels);
  result.leaves = std::move(leaves);
  result.linkage_matrix = std::move(linkage_matrix);
  report_pairs(result, std::move(clean));
  return result;
}

std::vector<Label> cut(const Clustering& result, std::size_t k) {
  require(!result.leaves.empty(),
          "Only a result of cluster on a table in memory can be cut. Fit again with n_clusters.");
  return k == result.n_clusters() ? result.labels : cut(result.linkage_matrix, result.leaves, k);
}

}  // namespace kwise
