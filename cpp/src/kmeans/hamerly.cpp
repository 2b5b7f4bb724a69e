#include "kmeans/hamerly.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "kernels/distances.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Makes up for float rounding, relative to a row's upper bound.
constexpr float kRounding = 2e-7F;

/// Room for what the screen finds about some rows.
struct Findings {
  Buffer<Label> labels;
  Buffer<float> slack;
  Buffer<float> upper;

  explicit Findings(std::size_t count) : labels(count), slack(count), upper(count) {}
  Nearest room() { return {labels.data(), slack.data(), upper.data()}; }
};

}  // namespace

Bounds::Bounds(const QuantizedRows& quantized)
    : quantized_(&quantized),
      labels_(large_vector<Label>(quantized.table().rows(), quantized.table().pool())),
      slack_(labels_.size()) {}

Nearest Bounds::kept(std::size_t first) {
  return Nearest{labels_.data(), slack_.data(), upper_.data()}.from(first);
}

void Bounds::start(const Matrix& centroids) {
  centroids_ = quantized_->prepare(Padded(centroids));
  const std::size_t cost = quantized_->cost(centroids.rows);
  if (centroids.rows >= 16 && cost >= 1024) upper_ = Buffer<float>(labels_.size());
  quantized_->table().pool().for_each(quantized_->table().chunks(cost), [&](Range range) {
    quantized_->nearest(select(range), centroids_, kept(range.begin));
  });
}

Moves Bounds::follow(const Matrix& centroids) {
  const Step step = plan(std::exchange(centroids_, quantized_->prepare(Padded(centroids))).exact);
  const auto follow_range = [&](Range range) {
    constexpr std::size_t kBatch = 4096;
    Moves moves;
    for (std::size_t first = range.begin; first < range.end; first += kBatch) {
      follow_rows({first, std::min(first + kBatch, range.end)}, step, moves);
    }
    if (step.movers.empty()) return moves;
    const auto order = order_by(moves.rows.size(), [&](std::size_t i) { return moves.rows[i]; });
    return Moves{take(moves.rows, order), take(moves.from, order), take(moves.to, order)};
  };
  // A chunk should hold a few tiles of the rows that are out of slack.
  const Chunks chunks(labels_.size(), quantized_->cost(centroids.rows), (labels_.size() / 256) + 2);
  return quantized_->table().pool().reduce(chunks, follow_range, [](Moves& all, const Moves& part) {
    append(all.rows, part.rows);
    append(all.from, part.from);
    append(all.to, part.to);
  });
}

/// A row's slack shrinks by at most its own centroid's move plus the largest other move.
Bounds::Step Bounds::plan(const Padded& before) const {
  const Padded& now = centroids_.exact;
  const std::size_t k = now.rows();
  std::vector<Label> same(k);
  std::iota(same.begin(), same.end(), 0);
  std::vector<double> squares(k);
  kernels::own_distances(now.block(), same.data(), before, squares.data());
  Step step;
  for (std::size_t c = 0; c < k; ++c) {
    const bool rests = squares[c] == 0 && std::ranges::equal(now.row(c), before.row(c));
    const double move =
        std::clamp(std::sqrt(squares[c]) / quantized_->radius() * (1 + 1e-6), 1e-30, 1e30);
    step.moves.push_back(rests ? 0.0F : static_cast<float>(move));
    if (!rests) step.movers.push_back(c);
  }
  std::vector<float> largest = step.moves;
  largest.push_back(0);
  std::partial_sort(largest.begin(), largest.begin() + 2, largest.end(), std::greater<>());
  // Looking up a row's own drop can cost as much as comparing the row.
  if (quantized_->cost(k) < 48) {
    step.drops = {largest[0] + largest[1]};
  } else {
    for (const float move : step.moves)
      step.drops.push_back(move + largest[move == largest[0] ? 1 : 0]);
  }
  if (upper_.size() == 0 || 3 * step.movers.size() > 2 * k) step.movers.clear();
  if (!step.movers.empty()) step.moved = centroids_.subset(step.movers);
  return step;
}

void Bounds::follow_rows(Range rows, const Step& step, Moves& moves) {
  const Nearest own = kept(rows.begin);
  // No centroid that is at rest, but for the row's own, is nearer than its floor.
  std::vector<float> floors(upper_.size() > 0 ? rows.size() : 0);
  for (std::size_t i = 0; i < floors.size(); ++i) {
    own.slack[i] -= 3 * kRounding * own.upper[i];
    floors[i] = own.upper[i] + own.slack[i];
    own.upper[i] =
        (own.upper[i] + step.moves[static_cast<std::size_t>(own.labels[i])]) * (1 + kRounding);
  }
  Buffer<std::size_t> ids(rows.size() + 16);
  Selection stale{rows.begin, ids.data(), 0};
  stale.count = kernels::spend_slack({own.slack, rows.size()}, own.labels, step.drops, ids.data());
  if (!step.movers.empty()) stale.count = meet_movers(stale, floors, step, ids.data(), moves);
  if (stale.count > 0) meet_all(stale, rows.size(), moves);
}

/// Writes the positions of the rows that must meet all centroids to `unsettled`, and returns how
/// many.
std::size_t Bounds::meet_movers(Selection stale, const std::vector<float>& floors, const Step& step,
                                std::size_t* unsettled, Moves& moves) {
  std::vector<std::size_t> resting;
  std::vector<std::size_t> moving;
  for (std::size_t i = 0; i < stale.count; ++i) {
    const bool rests = step.moves[static_cast<std::size_t>(labels_[stale[i]])] == 0;
    (rests ? resting : moving).push_back(stale.ids[i]);
  }
  const Nearest own = kept(stale.first);
  Findings found(stale.count);
  std::size_t count = 0;

  // A row still prefers its resting centroid to the others that rest.
  float* clearances = found.upper.data();
  quantized_->clearances({stale.first, resting.data(), resting.size()}, step.moved, clearances);
  for (std::size_t i = 0; i < resting.size(); ++i) {
    const std::size_t at = resting[i];
    own.slack[at] = std::min(floors[at], clearances[i]) - own.upper[at];
    if (!(clearances[i] > own.upper[at])) unsettled[count++] = at;
  }

  quantized_->nearest({stale.first, moving.data(), moving.size()}, step.moved, found.room());
  for (std::size_t i = 0; i < moving.size(); ++i) {
    const std::size_t at = moving[i];
    if (floors[at] > found.upper[i]) {
      own.upper[at] = found.upper[i];
      own.slack[at] = std::min(found.slack[i], floors[at] - found.upper[i]);
      relabel(stale.first + at,
              static_cast<Label>(step.movers[static_cast<std::size_t>(found.labels[i])]), moves);
    } else {
      unsettled[count++] = at;
    }
  }
  return count;
}

/// The stale rows lie among the `size` rows from `stale.first` on.
void Bounds::meet_all(Selection stale, std::size_t size, Moves& moves) {
  const Nearest own = kept(stale.first);
  const std::size_t cost = quantized_->cost(centroids_.exact.rows());
  // Picking out short rows costs more than comparing a few that need not be.
  if (stale.count * (cost + 16) >= size * cost) {
    Buffer<Label> labels(size);
    quantized_->nearest({stale.first, nullptr, size}, centroids_,
                        {labels.data(), own.slack, own.upper});
    for (std::size_t i = 0; i < stale.count; ++i) relabel(stale[i], labels[stale.ids[i]], moves);
    return;
  }
  Findings found(stale.count);
  quantized_->nearest(stale, centroids_, found.room());
  for (std::size_t i = 0; i < stale.count; ++i) {
    own.slack[stale.ids[i]] = found.slack[i];
    if (own.upper != nullptr) own.upper[stale.ids[i]] = found.upper[i];
    relabel(stale[i], found.labels[i], moves);
  }
}

void Bounds::relabel(std::size_t row, Label label, Moves& moves) {
  if (labels_[row] != label) [[unlikely]]
    moves.add(row, std::exchange(labels_[row], label), label);
}

}  // namespace kwise
