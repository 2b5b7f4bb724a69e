#include "graph/propagation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "kmeans/nearest.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

using Vote = std::pair<Label, double>;

/// Sums the affinity of one point after another to each label among its neighbours. Their labels
/// are hard to predict, so it does not branch on them.
class Ballot {
 public:
  Ballot(const Sparse& graph, const std::vector<Label>& labels)
      : graph_(&graph),
        labels_(&labels),
        tallies_(static_cast<std::size_t>(std::ranges::max(labels) + 2), 0.0) {}

  /// Returns whether most of the point's affinity is to its own label.
  bool cast(std::size_t point) {
    const Range links = graph_->row(point);
    if (others_.size() < links.size()) others_.resize(links.size());
    const Label* labels = labels_->data();
    const std::uint32_t* columns = graph_->columns.data();
    const double* values = graph_->values.data();
    const Label own = labels[point];
    Vote* others = others_.data();
    std::size_t count = 0;
    double total = 0;
    for (std::size_t e = links.begin; e < links.end; ++e) {
      const Label label = labels[columns[e]];
      others[count] = {label, values[e]};
      count += static_cast<std::size_t>(label != own);
      total += values[e];
    }
    double outside = 0;
    for (const Vote& vote : std::span(others, count)) outside += vote.second;
    other_count_ = count;
    own_ = {own, own < 0 ? 0.0 : total - outside};
    return own_.second > outside;
  }

  /// The last point's votes for other labels than its own. Only once after each `cast`.
  std::span<const Vote> others() {
    std::size_t count = 0;
    for (const auto& [label, weight] : std::span(others_).first(other_count_)) {
      others_[count].first = label;
      count += static_cast<std::size_t>(tally(label) == 0) & static_cast<std::size_t>(label >= 0);
      tally(label) += weight;
    }
    for (auto& [label, weight] : std::span(others_).first(count))
      weight = std::exchange(tally(label), 0.0);
    return std::span(others_).first(count);
  }
  [[nodiscard]] Vote own() const { return own_; }

 private:
  double& tally(Label label) { return tallies_[static_cast<std::size_t>(label) + 1]; }

  const Sparse* graph_;
  const std::vector<Label>* labels_;
  std::vector<double> tallies_;
  std::vector<Vote> others_;
  std::size_t other_count_ = 0;
  Vote own_;
};

}  // namespace

Labeling propagate_labels(const Sparse& graph, const Matrix& points, std::vector<Label> labels,
                          std::size_t sweeps, ThreadPool& pool) {
  Ballot ballot(graph, labels);
  // Only a neighbour that has gone over to another label can change a point's vote.
  std::vector<std::uint8_t> open(labels.size(), 1);
  std::vector<std::pair<std::size_t, Label>> changes(1);
  for (std::size_t sweep = 0; !changes.empty(); ++sweep) {
    pool.checkpoint();
    changes.clear();
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (std::exchange(open[i], 0) == 0 || (sweep >= sweeps && labels[i] >= 0) || ballot.cast(i))
        continue;
      const std::span<const Vote> votes = ballot.others();
      if (votes.empty()) continue;
      const Vote winner = std::ranges::max(votes, {}, &Vote::second);
      if (winner.second >= ballot.own().second) changes.emplace_back(i, winner.first);
    }
    for (const auto& [i, label] : changes) labels[i] = label;
    for (const auto& [i, label] : changes) {
      for (const std::uint32_t other :
           std::span(graph.columns).subspan(graph.starts[i], graph.row(i).size()))
        open[other] |= static_cast<std::uint8_t>(labels[other] != label);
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
  for (std::size_t step = 0; step < steps; ++step) {
    Ballot ballot(graph, groups.labels);
    const Matrix means = label_means(points, groups.labels, groups.k());
    std::vector<Label> labels = groups.labels;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      ballot.cast(i);
      const std::span<const Vote> votes = ballot.others();
      if (votes.empty()) continue;
      double least = squared_distance(points.row(i), means.row(groups[i]));
      for (const auto& [label, weight] : votes) {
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
  Ballot ballot(graph, groups.labels);
  for (std::size_t i = 0; i < count; ++i) {
    ballot.cast(i);
    // The point's own label counts as one more neighbour.
    found[i].offer(groups.labels[i], std::log(1 + ballot.own().second));
    for (const auto& [label, weight] : ballot.others()) found[i].offer(label, std::log(weight));
  }
  return found;
}

Matrix diffused(const Sparse& graph, const Matrix& points, std::span<const std::size_t> order,
                std::size_t steps, ThreadPool& pool) {
  if (graph.values.empty()) return points;
  Padded walked = to_padded(points, pool);
  Padded next = Padded::unset(points.rows, points.cols);
  for (std::size_t step = 0; step < steps; ++step) {
    pool.for_each(graph.chunks(points.cols), [&](Range range) {
      for (const std::size_t i : order.subspan(range.begin, range.size())) {
        multiply_row(graph, i, walked, next.row(i).data());
        const double factor = 1 / graph.row_sum(i);
        for (double& cell : next.row(i)) cell *= factor;
      }
    });
    std::swap(walked, next);
  }
  next = {};
  return to_matrix(walked, pool);
}

}  // namespace kwise
