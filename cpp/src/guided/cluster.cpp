#include "guided/cluster.hpp"

#include <algorithm>
#include <utility>

#include "guided/beliefs.hpp"
#include "guided/classifier.hpp"
#include "guided/distill.hpp"
#include "guided/mixture.hpp"
#include "runtime/order.hpp"
#include "table/columns.hpp"
#include "table/labels.hpp"

namespace kwise {
namespace {

/// Estimates the share of wrong answers by expectation-maximisation, under a prior that they are
/// rare. The search assumed a fixed share, so the labels are then decided again under this one.
double weigh_errors(Hypothesis& best, const std::vector<Answer>& answers) {
  double rate = 0.02;
  std::vector<Label> labels;
  for (int step = 0; step < 8; ++step) {
    Beliefs beliefs(answers, std::min(0.6 * best.evidence.sharpness, 1.0), rate);
    labels = top_labels(beliefs.update(best.logs, 10));
    rate = std::clamp(
        (beliefs.expected_errors() + 0.05) / (static_cast<double>(answers.size()) + 20), 1e-3, 0.4);
  }
  if (Labeling(labels).k() == best.k) best.labels = std::move(labels);
  return rate;
}

void label_paired_rows(Guide& guide, const Search& search, const Table& table, const Pairs& pairs) {
  const Hypothesis& best = search.hypotheses[search.best];
  guide.paired_rows = paired_rows(pairs);
  Matrix logs = cluster_logs(guide.classifier, table, select(guide.paired_rows), guide.k);
  for (double& cell : logs.values) cell *= guide.classifier.mixture.sharpness;
  guide.paired_labels = top_labels(logs);
  // Single moves cannot turn a linked group as a whole, so they start from the search's labels.
  for (std::size_t i = 0; i < search.sample.rows.size(); ++i) {
    const auto at =
        std::lower_bound(guide.paired_rows.begin(), guide.paired_rows.end(), search.sample.rows[i]);
    if (at != guide.paired_rows.end() && *at == search.sample.rows[i]) {
      guide.paired_labels[static_cast<std::size_t>(at - guide.paired_rows.begin())] =
          best.labels[i];
    }
  }
  honour_answers(guide.paired_labels, logs, answers_of(pairs_within(pairs, guide.paired_rows)),
                 guide.error_rate);
}

}  // namespace

void Guide::report(Clustering& result) && {
  for (Label& label : classifier.mixture.clusters)
    label = result.model.anchor_labels[static_cast<std::size_t>(label)];
  result.model.classifier = std::move(classifier);
  result.candidates = std::move(candidates);
  result.range_too_short = range_too_short;
  result.scored_rows = scored_rows;
  result.pair_error_rate = error_rate;
}

Guide find_guide(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                 std::size_t all_rows, Random random) {
  Team& team = table.team();
  Search search = search_clusterings(table, pairs, options, true, random);
  Hypothesis& best = search.hypotheses[search.best];
  Guide guide;
  if (!pairs.empty()) guide.error_rate = weigh_errors(best, search.sample.answers);
  guide.k = best.k;
  guide.classifier = {search.features, distill(search, random.stream(3), team),
                      discriminating_subspace(search.sample.values, best.labels, best.k,
                                              static_cast<double>(all_rows), team)};
  guide.candidates = search.candidates;
  guide.range_too_short = search.range_too_short;
  guide.scored_rows = search.sample.rows.size();
  if (!pairs.empty()) label_paired_rows(guide, search, table, pairs);
  return guide;
}

Clustering cluster(const MatrixView& x, const Pairs& pairs, const ClusterOptions& options,
                   const RunOptions& run) {
  Team team(run);
  const ColumnSummary columns = summarize(x, team);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Table table(x, working_scaling(columns, options.standardize), team);
  Guide guide = find_guide(table, clean, options, x.rows, Random(run.random_state));

  const std::vector<Label> predicted = classify(guide.classifier, table, guide.k);
  Fit fit;
  fit.labels = predicted;
  for (std::size_t i = 0; i < guide.paired_rows.size(); ++i)
    fit.labels[guide.paired_rows[i]] = guide.paired_labels[i];
  // The answers may not empty a cluster.
  const std::vector<std::size_t> sizes = label_sizes(fit.labels, guide.k);
  for (const std::size_t row : guide.paired_rows) {
    if (sizes[static_cast<std::size_t>(predicted[row])] == 0) fit.labels[row] = predicted[row];
  }
  Partition partition = partition_of(table, fit.labels, guide.k);
  fit.anchors = partition.centroids.centers;
  fit.centroids = std::move(partition.centroids);
  fit.counts = std::move(partition.counts);
  fit.costs = measure_costs(table, fit.labels, fit.anchors);
  fit.n_iter = 1;
  fit.converged = true;

  Clustering result = to_clustering(std::move(fit), table, columns);
  std::move(guide).report(result);
  report_pairs(result, std::move(clean));
  return result;
}

}  // namespace kwise
