#include "graph/propagation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kmeans/nearest.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

using Votes = std::vector<std::pair<Label, double>>;

/// Adds the affinity to each label among a point's neighbours.
void add_votes(const Sparse& graph, const std::vector<Label>& labels, std::size_t point,
               Votes& votes) {
  const auto add = [&](Label label, double weight) {
    if (label < 0) return;
    const auto found = std::ranges::find(votes, label, &Votes::value_type::first);
    (found == votes.end() ? votes.emplace_back(label, 0.0) : *found).second += weight;
  };
  // Most neighbours share the point's label.
  const Label own = labels[point];
  double inside = 0;
  for (std::size_t e = graph.starts[point]; e < graph.starts[point + 1]; ++e) {
    const Label label = labels[graph.columns[e]];
    if (label == own) {
      inside += graph.values[e];
    } else {
      add(label, graph.values[e]);
    }
  }
  if (inside > 0) add(own, inside);
}

}  // namespace

Labeling propagate_labels(const Sparse& graph, const Matrix& points, std::vector<Label> labels,
                          std::size_t sweeps, ThreadPool& pool) {
  Votes votes;
  // Only a change among its neighbours can change a point's vote.
  std::vector<std::size_t> open = positions(labels.size());
  for (std::size_t sweep = 0; !open.empty(); ++sweep) {
    pool.checkpoint();
    std::vector<std::pair<std::size_t, Label>> changes;
    for (const std::size_t i : std::exchange(open, {})) {
      if (sweep >= sweeps && labels[i] >= 0) continue;
      votes.clear();
      add_votes(graph, labels, i, votes);
      if (votes.empty()) continue;
      const Label winner = std::ranges::max(votes, {}, &Votes::value_type::second).first;
      if (winner != labels[i]) changes.emplace_back(i, winner);
    }
    std::vector<bool> listed(labels.size(), false);
    for (const auto& [i, label] : changes) {
      labels[i] = label;
      for (std::size_t e = graph.starts[i]; e < graph.starts[i + 1]; ++e) {
        if (!listed[graph.columns[e]]) open.push_back(graph.columns[e]);
        listed[graph.columns[e]] = true;
      }
    }
  }
  Labeling groups(labels);
  if (std::ranges::min(labels) >= 0 || groups.k() == 1) return groups;
  Matrix means = label_means(points, groups.labels, groups.k());
  means.values.erase(means.values.begin(),
                     means.values.begin() + static_cast<std::ptrdiff_t>(means.cols));
  --means.rows;
  const std::vector<std::size_t> rest = members_of(groups.labels, groups.k())[0];
  const std::vector<Label> nearest = nearest_centers(Table(take_rows(points, rest), pool), means);
  for (std::size_t i = 0; i < rest.size(); ++i) groups.labels[rest[i]] = nearest[i] + 1;
  return Labeling(groups.labels);
}

Labeling local_kmeans(const Sparse& graph, const Matrix& points, Labeling groups,
                      std::size_t steps) {
  Votes votes;
  for (std::size_t step = 0; step < steps; ++step) {
    const Matrix means = label_means(points, groups.labels, groups.k());
    std::vector<Label> labels = groups.labels;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      votes.clear();
      add_votes(graph, groups.labels, i, votes);
      if (votes.empty() || (votes.size() == 1 && votes[0].first == labels[i])) continue;
      double least = squared_distance(points.row(i), means.row(groups[i]));
      for (const auto& [label, weight] : votes) {
        if (label == groups.labels[i]) continue;
        const double square =
            squared_distance(points.row(i), means.row(static_cast<std::size_t>(label)));
        if (square < least) labels[i] = label;
        least = std::min(least, square);
      }
    }
    if (labels == groups.labels) break;
    groups = Labeling(labels);
  }
  return groups;
}

Memberships neighbor_votes(const Sparse& graph, const Labeling& groups, std::size_t count) {
  Memberships found(count);
  Votes votes;
  for (std::size_t i = 0; i < count; ++i) {
    // The point's own label counts as one more neighbour.
    votes.assign(1, {groups.labels[i], 1.0});
    add_votes(graph, groups.labels, i, votes);
    for (const auto& [label, weight] : votes) found[i].offer(label, std::log(weight));
  }
  return found;
}

Matrix diffused(const Sparse& graph, const Matrix& points, std::size_t steps, ThreadPool& pool) {
  if (graph.values.empty()) return points;
  Padded walked(points);
  Padded next = Padded::unset(points.rows, points.cols);
  for (std::size_t step = 0; step < steps; ++step) {
    pool.for_each(graph.chunks(points.cols), [&](Range range) {
      for (std::size_t i = range.begin; i < range.end; ++i) {
        multiply_row(graph, i, walked, next.row(i).data());
        const double factor = 1 / graph.row_sum(i);
        for (double& cell : next.row(i)) cell *= factor;
      }
    });
    std::swap(walked, next);
  }
  next = {};
  return walked.matrix();
}

}  // namespace kwise
