#include "subkmeans/assigner.hpp"

#include <algorithm>
#include <utility>

#include "algebra/algebra.hpp"
#include "runtime/order.hpp"
#include "subkmeans/costs.hpp"

namespace kwise {

Assigner::Assigner(const Sketch& sketch)
    : sketch_(&sketch),
      labels_(large_vector<Label>(sketch.table().rows())),
      slack_(sketch.table().rows()) {}

/// A row's slack shrinks by at most its own anchor's move plus the largest other move.
Assigner::Step Assigner::plan(const Matrix& anchors) const {
  const std::size_t k = anchors.rows;
  Step step{sketch_->prepare(anchors), {}, {}, {}};
  const std::vector<double> moves = row_distances(anchors, last_anchors_);
  std::vector<double> sorted = moves;
  sorted.push_back(0);
  std::partial_sort(sorted.begin(), sorted.begin() + 2, sorted.end(), std::greater<>());
  const auto rounded_up = [&](double length) {
    return static_cast<float>(std::min(length / sketch_->radius() * (1 + 1e-6), 1e30));
  };
  // Looking up a row's own drop can cost as much as comparing the row.
  if (sketch_->cost(k) < 48) {
    step.drops = {rounded_up(sorted[0] + sorted[1])};
    return step;
  }
  std::vector<std::size_t> movers;
  for (std::size_t c = 0; c < k; ++c) {
    step.drops.push_back(rounded_up(moves[c] + (moves[c] == sorted[0] ? sorted[1] : sorted[0])));
    const bool rests = moves[c] == 0 && std::ranges::equal(anchors.row(c), last_anchors_.row(c));
    step.moves.push_back(rests ? 0.0F : std::max(rounded_up(moves[c]), 1e-30F));
    if (!rests) movers.push_back(c);
  }
  if (reach_.size() > 0 && !movers.empty() && 3 * movers.size() < 2 * k) {
    step.movers = sketch_->prepare(take_rows(anchors, movers));
  }
  return step;
}

Nearest Assigner::bounds() { return {labels_.data(), slack_.data(), reach_.data()}; }

/// A row whose anchor rests still prefers it to the others that rest, so it keeps its label if all
/// moving ones are out of its reach. Writes the other rows to `left`, and returns how many.
std::size_t Assigner::clear_of_movers(Selection stale, std::size_t* left, const float* old_slack,
                                      const Step& step) {
  const auto rests = [&](std::size_t row) {
    return step.moves[static_cast<std::size_t>(labels_[row])] == 0;
  };
  std::vector<std::size_t> resting;
  for (std::size_t i = 0; i < stale.count; ++i) {
    if (rests(stale[i])) resting.push_back(stale[i]);
  }
  Buffer<float> clearances(resting.size());
  sketch_->clearances(select(resting), *step.movers, clearances.data());
  std::size_t count = 0;
  for (std::size_t i = 0, r = 0; i < stale.count; ++i) {
    const std::size_t row = stale[i];
    const float gap = rests(row) ? clearances[r++] - reach_[row] : 0.0F;
    if (gap > 0) {
      slack_[row] = std::min(old_slack[row - stale.first], gap);
    } else {
      left[count++] = row - stale.first;
    }
  }
  return count;
}

/// Writes the positions within `rows` of those whose label may change, and returns how many.
std::size_t Assigner::find_stale(Range rows, const Step& step, std::size_t* stale) {
  const std::span<float> slack(&slack_[rows.begin], rows.size());
  const std::vector<float> old_slack(slack.begin(), step.movers ? slack.end() : slack.begin());
  const std::size_t count = kernels::spend_slack(
      slack, step.drops.size() > 1 ? &labels_[rows.begin] : nullptr, step.drops.data(), stale);
  for (std::size_t row = rows.begin; reach_.size() > 0 && row < rows.end; ++row) {
    reach_[row] = (reach_[row] + step.moves[static_cast<std::size_t>(labels_[row])]) * (1 + 2e-7F);
  }
  return step.movers ? clear_of_movers({rows.begin, stale, count}, stale, old_slack.data(), step)
                     : count;
}

Moves Assigner::reassign(Range range, const Step& step) {
  constexpr std::size_t kBatch = 4096;
  const std::size_t room = std::min(kBatch, range.size());
  Buffer<std::size_t> stale(room + 16);
  Buffer<Label> labels(room);
  Buffer<float> slack(room);
  Buffer<float> reach(room);
  Moves moves;
  for (std::size_t first = range.begin; first < range.end; first += kBatch) {
    const Range batch{first, std::min(first + kBatch, range.end)};
    const std::size_t count = find_stale(batch, step, stale.data());
    const Nearest kept = bounds().from(first);
    // Picking out short rows costs more than comparing a few that need not be.
    const bool whole = count * (sketch_->cost(step.anchors.exact.rows()) + 16) >=
                       batch.size() * sketch_->cost(step.anchors.exact.rows());
    if (whole) {
      sketch_->nearest(select(batch), step.anchors, {labels.data(), kept.slack, kept.reach});
    } else {
      sketch_->nearest({first, stale.data(), count}, step.anchors,
                       {labels.data(), slack.data(), reach.data()});
      for (std::size_t i = 0; i < count; ++i) kept.slack[stale[i]] = slack[i];
      for (std::size_t i = 0; kept.reach != nullptr && i < count; ++i)
        kept.reach[stale[i]] = reach[i];
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = stale[i];
      const Label label = labels[whole ? row : i];
      if (kept.labels[row] == label) continue;
      moves.rows.push_back(first + row);
      moves.from.push_back(std::exchange(kept.labels[row], label));
      moves.to.push_back(label);
    }
  }
  return moves;
}

void Assigner::assign_all(const Matrix& anchors) {
  const std::size_t cost = sketch_->cost(anchors.rows);
  if (anchors.rows >= 16 && cost >= 256) reach_ = Buffer<float>(labels_.size());
  const Sketch::Centers centers = sketch_->prepare(anchors);
  sketch_->table().team().for_each(Chunks(labels_.size(), cost), [&](Range range) {
    sketch_->nearest(select(range), centers, bounds().from(range.begin));
  });
}

Moves Assigner::reassign_all(const Matrix& anchors) {
  const Step step = plan(anchors);
  return sketch_->table().team().reduce(
      Chunks(labels_.size(), sketch_->cost(anchors.rows)),
      [&](Range range) { return reassign(range, step); },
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
    assign_all(anchors);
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
