#include "subkmeans/assigner.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/order.hpp"
#include "subkmeans/costs.hpp"

namespace kwise {

Assigner::Assigner(const Sketch& sketch)
    : sketch_(&sketch),
      labels_(large_vector<Label>(sketch.table().rows())),
      slack_(sketch.table().rows()) {}

/// A row's slack shrinks by at most its own anchor's move plus the largest other move. One common
/// bound is returned where looking up a row's own would cost as much as comparing the row.
std::vector<float> Assigner::slack_drops(const Matrix& anchors) const {
  const std::size_t k = anchors.rows;
  const std::vector<double> moves = row_distances(anchors, last_anchors_);
  std::vector<double> sorted = moves;
  sorted.push_back(0);
  std::partial_sort(sorted.begin(), sorted.begin() + 2, sorted.end(), std::greater<>());
  const auto rounded_up = [&](double drop) {
    return static_cast<float>(std::min(drop / sketch_->radius() * (1 + 1e-6), 1e30));
  };
  if (sketch_->cost(k) < 48) return {rounded_up(sorted[0] + sorted[1])};
  std::vector<float> drops(k);
  for (std::size_t c = 0; c < k; ++c) {
    drops[c] = rounded_up(moves[c] + (moves[c] == sorted[0] ? sorted[1] : sorted[0]));
  }
  return drops;
}

Moves Assigner::reassign(Range range, const Sketch::Centers& centers,
                         const std::vector<float>& drops) {
  constexpr std::size_t kBatch = 4096;
  const std::size_t room = std::min(kBatch, range.size());
  Buffer<std::size_t> stale(room + 16);
  Buffer<Label> nearest(room);
  Buffer<float> new_slack(room);
  Moves moves;
  for (std::size_t first = range.begin; first < range.end; first += kBatch) {
    const std::size_t size = std::min(kBatch, range.end - first);
    Label* labels = &labels_[first];
    float* slack = &slack_[first];
    const std::size_t count = kernels::spend_slack(
        {slack, size}, drops.size() > 1 ? labels : nullptr, drops.data(), stale.data());
    sketch_->nearest({first, stale.data(), count}, centers, nearest.data(), new_slack.data());
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = stale[i];
      slack[row] = new_slack[i];
      if (labels[row] == nearest[i]) continue;
      moves.rows.push_back(first + row);
      moves.from.push_back(labels[row]);
      moves.to.push_back(nearest[i]);
      labels[row] = nearest[i];
    }
  }
  return moves;
}

Moves Assigner::reassign_all(const Matrix& anchors) {
  const Sketch::Centers centers = sketch_->prepare(anchors);
  const std::vector<float> drops = slack_drops(anchors);
  return sketch_->table().team().reduce(
      Chunks(labels_.size(), sketch_->cost(anchors.rows)),
      [&](Range range) { return reassign(range, centers, drops); },
      [&](Moves& all, const Moves& part) {
        append(all.rows, part.rows);
        append(all.from, part.from);
        append(all.to, part.to);
      });
}

/// Whether so much weight has left a cluster that its running sums have lost their digits.
bool Assigner::weights_cancelled(const Partition& partition) {
  bool cancelled = false;
  for (std::size_t c = 0; c < peak_weights_.size(); ++c) {
    const double weight = partition.centroids.weights[c];
    peak_weights_[c] = std::max(peak_weights_[c], weight);
    cancelled = cancelled || weight < 1e-4 * peak_weights_[c];
  }
  return cancelled;
}

std::size_t Assigner::assign(const Matrix& anchors, bool afresh, Partition& partition) {
  const Table& table = sketch_->table();
  std::size_t changed = labels_.size();
  if (last_anchors_.empty()) {
    const Sketch::Centers centers = sketch_->prepare(anchors);
    table.team().for_each(Chunks(labels_.size(), sketch_->cost(anchors.rows)), [&](Range range) {
      sketch_->nearest(select(range), centers, &labels_[range.begin], &slack_[range.begin]);
    });
  } else {
    const Moves moves = reassign_all(anchors);
    changed = moves.rows.size();
    if (!afresh && changed > 0) {
      partition.absorb(tally_moves(table, moves, Padded(partition.centroids.centers)));
      afresh = weights_cancelled(partition);
    }
  }
  if (afresh) {
    partition = Partition(anchors);
    partition.absorb(tally_rows(table, labels_.data(), Padded(anchors)));
    peak_weights_ = partition.centroids.weights;
  }
  last_anchors_ = anchors;
  return changed;
}

std::vector<CostlyRow> Assigner::costliest(const Matrix& anchors, std::size_t count) {
  return costliest_rows(sketch_->table(), labels_, anchors, count);
}

}  // namespace kwise
