#include <algorithm>
#include <cmath>
#include <utility>

#include "graph/dendrogram.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {
namespace {

Hypothesis with_merges(const Hypothesis& from, const Merges& merges, double cost) {
  const std::vector<Label> names = merged_groups(from.k(), merges).labels;
  Hypothesis found{Labeling(take(names, from.groups.labels)),
                   from.memberships,
                   from.cost + cost,
                   from.steps,
                   from.converged,
                   from.on_graph};
  for (Membership& row : found.memberships) row = row.renamed(names);
  return found;
}

std::size_t fewest_clusters(const Brief& brief) {
  return brief.given.empty() ? brief.least_k : brief.given[0];
}

/// Joins clusters while the must-links between them outweigh the cannot-links by more than it takes
/// to name the two.
Hypotheses joined(const Brief& brief, const Hypothesis& from) {
  Agglomeration<double> votes(from.k());
  for (const auto& [pair, same] : brief.sample->answers) {
    const auto a = static_cast<std::size_t>(from.memberships[pair.first].labels[0]);
    const auto b = static_cast<std::size_t>(from.memberships[pair.second].labels[0]);
    if (a != b) votes.link(a, b, same ? 1 : -1);
  }
  const auto naming = [](std::size_t k) { return std::log(static_cast<double>(k * (k - 1)) / 2); };
  std::size_t k = from.k();
  double cost = 0;
  const Merges merges = votes.run(
      [&](std::size_t, std::size_t, double vote) {
        return k > fewest_clusters(brief) && tuning::kAnswerNats * vote > naming(k)
                   ? -vote
                   : Agglomeration<double>::kNever;
      },
      [&](std::size_t, std::size_t, double) { cost += naming(k--); }, brief.sample->pool());
  if (merges.empty()) return {};
  return {with_merges(from, merges, cost)};
}

/// Cuts each cluster in two along the community tree, if the cannot-links across the cut outweigh
/// the must-links by more than it takes to name it. Of such cuts it prefers a sparse one.
Hypotheses split(const Brief& brief, const Hypothesis& from) {
  const Labeling& groups = from.groups;
  const std::vector<std::size_t> points = groups.sorted(brief.space->totals.order);
  SweepCuts votes(brief.space->totals.order);
  SweepCuts links = votes;
  for (const auto& [pair, same] : brief.sample->answers) {
    if (groups[pair.first] == groups[pair.second])
      votes.add(pair.first, pair.second, same ? -1 : 1);
  }
  const std::vector<double> gains = votes.weights(points);
  if (std::ranges::max(gains) < 2) return {};
  for (const GraphEdge& edge : brief.space->graph.edges) {
    if (groups[edge.a] == groups[edge.b]) links.add(edge.a, edge.b, edge.affinity);
  }
  const std::vector<double> cuts = links.weights(points);
  std::vector<Label> labels = groups.labels;
  auto next = static_cast<Label>(groups.k());
  double cost = 0;
  for (std::size_t c = 0, first = 0; c < groups.k(); first += groups.sizes[c++]) {
    std::vector<double> worth;
    for (std::size_t at = first; at < first + groups.sizes[c]; ++at)
      worth.push_back((tuning::kAnswerNats * gains[at]) - std::log(std::max(cuts[at], 0.0) + 1));
    const std::size_t last = first + argmax(worth);
    const double naming = std::log(static_cast<double>(groups.sizes[c] * groups.k()) / 4);
    if (tuning::kAnswerNats * gains[last] <= std::max(naming, tuning::kAnswerNats)) continue;
    for (std::size_t at = first; at <= last; ++at) labels[points[at]] = next;
    ++next;
    cost += std::max(naming, 0.0) / 2;
  }
  if (std::cmp_equal(next, groups.k())) return {};
  Hypothesis found = from_graph(brief, Labeling(labels), from.cost + cost);
  return {std::move(found)};
}

}  // namespace

Tasks merge_without_dips(const Brief& brief, const std::vector<const Hypothesis*>& leaders) {
  Tasks tasks;
  for (const Hypothesis* leader : leaders) {
    tasks.emplace_back([&brief, leader]() -> Hypotheses {
      Merges merges;
      for (const Boundary& boundary : leader->boundaries) {
        if (dip_evidence(boundary, *brief.space, tuning::kPeakCredit * leader->at_peak) < 0)
          merges.push_back(boundary.sides);
      }
      if (merges.empty() || leader->k() - merges.size() < fewest_clusters(brief)) return {};
      return {with_merges(*leader, merges, 0)};
    });
  }
  return tasks;
}

Tasks follow_answers(const Brief& brief, const std::vector<const Hypothesis*>& leaders) {
  Tasks tasks;
  if (brief.sample->answers.empty()) return tasks;
  for (const Hypothesis* leader : leaders) {
    tasks.emplace_back([&brief, leader] { return joined(brief, *leader); });
    if (leader->log_weight > leaders[0]->log_weight - 3)
      tasks.emplace_back([&brief, leader] { return split(brief, *leader); });
  }
  return tasks;
}

}  // namespace kwise
