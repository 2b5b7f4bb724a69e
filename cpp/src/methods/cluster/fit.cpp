#include "methods/cluster/fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "constraints/decide.hpp"
#include "graph/dendrogram.hpp"
#include "graph/hierarchies.hpp"
#include "kernels/math.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/calibrate.hpp"
#include "methods/cluster/discriminants.hpp"
#include "methods/cluster/missing.hpp"
#include "methods/cluster/outliers.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "metrics/adjusted_rand.hpp"
#include "preprocess/steps.hpp"

namespace kwise {
namespace {

/// The search may have seen only some of the pairs, so all paired rows are decided under the model.
void label_paired_rows(ClusterFit& found, const Search& search, const Labeling& searched,
                       const Pairs& pairs) {
  found.paired = {};
  found.error_rate = 0;
  if (pairs.empty()) return;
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
  const double inverse_temperature = bounded_inverse_temperature(
      weigh_answers(memberships, found.k, evenly_spaced(answers, tuning::kMostAnswers))
          .inverse_temperature,
      search.hypotheses[search.best], search.space);
  Decision decision = decide_labels(std::move(start), memberships, found.k, inverse_temperature,
                                    answers, table.pool());
  found.paired.labels = std::move(decision.labels);
  found.error_rate = decision.error_rate;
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

std::vector<Label> ClusterFit::with_answers(std::vector<Label> labels) const {
  const FixedLabels predicted{paired.rows, take(labels, paired.rows)};
  apply(paired, labels);
  // The answers may not empty a cluster.
  if (std::ranges::min(label_sizes(labels, k)) == 0) apply(predicted, labels);
  return labels;
}

ClusterFit fit_clusters(const Search& search, const Pairs& pairs, std::size_t all_rows,
                        Random random) {
  const Table& table = *search.sample.table;
  ThreadPool& pool = table.pool();
  const ClusterOptions& options = search.sample.plan->options;
  const Hypothesis& best = search.hypotheses[search.best];
  Labeling searched = labels_with_answers(search);
  ClusterFit found{
      .selection = search.selection, .n_iter = best.steps, .converged = best.converged};
  if (options.k_range.empty() && all_rows > table.rows() && 10 * best.k() > table.rows())
    found.selection.range_too_short = true;
  const Matrix exact_z = search.sample.transformed(search.space.features.steps, false);
  ClusterCells cells = fit_predictor(found, search, searched, exact_z, random);
  label_paired_rows(found, search, searched, pairs);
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
  found.calibration = calibrate(search, found.classifier(table.scaling(), first_labels(found.k)));
  found.searched = std::move(searched);
  return found;
}

bool renew_fit(ClusterFit& found, const Search& search, const Pairs& pairs) {
  const Labeling now = labels_with_answers(search);
  if (now.k() != found.k || 2 * search.sample.answers.size() < pairs.size() ||
      adjusted_rand_index(now.labels, found.searched.labels) < tuning::kKeptAgreement)
    return false;
  label_paired_rows(found, search, found.searched, pairs);
  found.selection = search.selection;
  found.calibration =
      calibrate(search, found.classifier(search.sample.table->scaling(), first_labels(found.k)));
  return true;
}

}  // namespace kwise
