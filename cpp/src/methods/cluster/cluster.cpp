#include "methods/cluster/cluster.hpp"

#include <algorithm>
#include <utility>

#include "constraints/belief_propagation.hpp"
#include "constraints/report.hpp"
#include "data/columns.hpp"
#include "data/labels.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/discriminants.hpp"
#include "methods/cluster/distill.hpp"
#include "methods/cluster/ranking.hpp"
#include "preprocess/steps.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Estimates the share of wrong answers by expectation-maximisation, under a prior that they are
/// rare. The search assumed a fixed share, so the labels are then decided again under this one.
double weigh_errors(Hypothesis& best, const std::vector<Answer>& answers) {
  // A few answers cannot blur clusters that gaps set apart.
  const double inverse_temperature =
      std::clamp(0.6 * best.evidence.inverse_temperature, separation(best), 1.0);
  double rate = 0.02;
  std::vector<Label> labels;
  for (int step = 0; step < 8; ++step) {
    BeliefPropagation beliefs(answers, inverse_temperature, rate);
    labels = top_labels(beliefs.update(best.log_probabilities, 10));
    rate = std::clamp(
        (beliefs.expected_errors() + 0.05) / (static_cast<double>(answers.size()) + 20), 1e-3, 0.4);
  }
  if (Labeling(labels).k() == best.k) best.labels = std::move(labels);
  return rate;
}

void label_paired_rows(ClusterFit& found, const Search& search, const Table& table,
                       const Pairs& pairs) {
  const Hypothesis& best = search.hypotheses[search.best];
  found.paired.rows = paired_rows(pairs);
  Matrix log_probabilities = large_matrix(found.paired.rows.size(), found.k, table.pool());
  for_batches(
      table, select(found.paired.rows), found.features,
      found.mixture.precision_factors.values.size(), [&](const Table& batch, std::size_t first) {
        const Padded z = batch.load(select(Range{0, batch.rows()}));
        std::ranges::copy(
            by_cluster(log_densities(found.mixture, z), found.mixture.clusters, found.k).values,
            log_probabilities.row(first).begin());
      });
  for (double& cell : log_probabilities.values) cell *= found.mixture.inverse_temperature;
  found.paired.labels = top_labels(log_probabilities);
  // Single moves cannot turn a linked group as a whole, so they start from the search's labels.
  for (std::size_t i = 0; i < search.sample.rows.size(); ++i) {
    const std::size_t at = position_of(search.sample.rows[i], found.paired.rows);
    if (at < found.paired.rows.size()) found.paired.labels[at] = best.labels[i];
  }
  honour_answers(found.paired.labels, log_probabilities,
                 answers_of(pairs_within(pairs, found.paired.rows)), found.error_rate);
}

}  // namespace

Classifier ClusterFit::classifier(const Scaling& scaling) const {
  Classifier made{{scaling_step(scaling)}, mixture_predictor(mixture, k)};
  append(made.transforms, features);
  return made;
}

std::vector<Label> ClusterFit::label(const Table& table) const {
  std::vector<Label> labels = classifier(table.scaling()).predict(table.view(), table.pool());
  const FixedLabels predicted{paired.rows, take(labels, paired.rows)};
  apply(paired, labels);
  // The answers may not empty a cluster.
  const std::vector<std::size_t> sizes = label_sizes(labels, k);
  if (sizes[argmin(sizes)] == 0) apply(predicted, labels);
  return labels;
}

Clustering ClusterFit::finish(DraftResult draft, const Scaling& scaling) && {
  mixture.clusters = take(draft.numbers, mixture.clusters);
  draft.model.classifier = classifier(scaling);
  draft.model.projection.subspace = std::move(subspace);
  Clustering result = std::move(draft).finish();
  selection.report(result);
  result.n_iter = n_iter;
  result.converged = converged;
  result.pair_error_rate = error_rate;
  return result;
}

ClusterFit fit_clusters(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                        std::size_t all_rows, Random random) {
  ThreadPool& pool = table.pool();
  Search search = search_clusterings(table, pairs, options, true, random);
  Hypothesis& best = search.hypotheses[search.best];
  ClusterFit found;
  if (!pairs.empty()) found.error_rate = weigh_errors(best, search.sample.answers);
  found.k = best.k;
  found.n_iter = best.steps;
  found.converged = best.converged;
  found.features = search.features;
  found.mixture = distill(search, random.stream(3), pool);
  found.subspace = discriminating_subspace(search.sample.dequantized, best.labels, best.k,
                                           static_cast<double>(all_rows), pool);
  found.selection = search.selection;
  if (!pairs.empty()) label_paired_rows(found, search, table, pairs);
  return found;
}

Clustering cluster(const MatrixView& x, const Pairs& pairs, const ClusterOptions& options,
                   const RunOptions& run) {
  ThreadPool pool(run);
  const ColumnSummary columns = summarize(x, pool);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Table table(x, working_scaling(columns, options.standardize), pool);
  ClusterFit found = fit_clusters(table, clean, options, x.rows, Random(run.random_state));

  std::vector<Label> labels = found.label(table);
  const auto [means, counts] = partition_of(table, labels, found.k);
  Costs costs = measure_costs(table, labels, means.centers);
  DraftResult draft("cluster", {std::move(labels), means, counts, means.centers, std::move(costs)},
                    table.scaling(), columns, pool);
  Clustering result = std::move(found).finish(std::move(draft), table.scaling());
  report_pairs(result, std::move(clean));
  return result;
}

}  // namespace kwise
