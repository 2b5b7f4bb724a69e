#include "guided/cluster.hpp"

#include <algorithm>
#include <utility>

#include "algebra/memberships.hpp"
#include "guided/beliefs.hpp"
#include "guided/classifier.hpp"
#include "guided/discriminants.hpp"
#include "guided/distill.hpp"
#include "guided/ranking.hpp"
#include "pairs/report.hpp"
#include "runtime/order.hpp"
#include "table/columns.hpp"
#include "table/labels.hpp"

namespace kwise {
namespace {

/// Estimates the share of wrong answers by expectation-maximisation, under a prior that they are
/// rare. The search assumed a fixed share, so the labels are then decided again under this one.
double weigh_errors(Hypothesis& best, const std::vector<Answer>& answers) {
  // A few answers cannot blur clusters that gaps set apart.
  const double sharpness = std::clamp(0.6 * best.evidence.sharpness, cleanness(best), 1.0);
  double rate = 0.02;
  std::vector<Label> labels;
  for (int step = 0; step < 8; ++step) {
    Beliefs beliefs(answers, sharpness, rate);
    labels = top_labels(beliefs.update(best.logs, 10));
    rate = std::clamp(
        (beliefs.expected_errors() + 0.05) / (static_cast<double>(answers.size()) + 20), 1e-3, 0.4);
  }
  if (Labeling(labels).k() == best.k) best.labels = std::move(labels);
  return rate;
}

void label_paired_rows(Guide& guide, const Search& search, const Table& table, const Pairs& pairs) {
  const Hypothesis& best = search.hypotheses[search.best];
  guide.paired.rows = paired_rows(pairs);
  Matrix logs = cluster_logs(guide.classifier, table, select(guide.paired.rows), guide.k);
  for (double& cell : logs.values) cell *= guide.classifier.mixture.sharpness;
  guide.paired.labels = top_labels(logs);
  // Single moves cannot turn a linked group as a whole, so they start from the search's labels.
  for (std::size_t i = 0; i < search.sample.rows.size(); ++i) {
    const std::size_t at = position_of(search.sample.rows[i], guide.paired.rows);
    if (at < guide.paired.rows.size()) guide.paired.labels[at] = best.labels[i];
  }
  honour_answers(guide.paired.labels, logs, answers_of(pairs_within(pairs, guide.paired.rows)),
                 guide.error_rate);
}

}  // namespace

std::vector<Label> Guide::label(const Table& table) const {
  std::vector<Label> labels = classify(classifier, table, k);
  const FixedLabels predicted{paired.rows, take(labels, paired.rows)};
  apply(paired, labels);
  // The answers may not empty a cluster.
  const std::vector<std::size_t> sizes = label_sizes(labels, k);
  if (sizes[argmin(sizes)] == 0) apply(predicted, labels);
  return labels;
}

void Guide::report(Clustering& result) && {
  for (Label& label : classifier.mixture.clusters)
    label = result.model.anchor_labels[static_cast<std::size_t>(label)];
  result.model.classifier = std::move(classifier);
  account.report(result);
  result.n_iter = n_iter;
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
  guide.n_iter = best.steps;
  guide.classifier = {search.features, distill(search, random.stream(3), team),
                      discriminating_subspace(search.sample.blurred, best.labels, best.k,
                                              static_cast<double>(all_rows), team)};
  guide.account = search.account;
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

  std::vector<Label> labels = guide.label(table);
  Fit fit{settled(partition_of(table, labels, guide.k)), std::move(labels), {}};
  fit.costs = measure_costs(table, fit.labels, fit.anchors);
  Clustering result = to_clustering(std::move(fit), table.scaling(), columns, team);
  std::move(guide).report(result);
  report_pairs(result, std::move(clean));
  return result;
}

}  // namespace kwise
