#include "merge/tree.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

#include "merge/groups.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// The divergence is no metric and the linkage is not reducible, which rules out pruning by the
/// triangle inequality and nearest-neighbour chains. So each group caches its nearest among the
/// later slots. When that one changes, the cached distance stays a lower bound, and is searched
/// anew only if it comes to the top of the queue.
class Merger {
 public:
  Merger(Matrix counts, const Smoothing& smoothing, Linkage linkage, Team& team)
      : groups_(std::move(counts), smoothing, linkage, team),
        leaves_(positions(groups_.slots())),
        changed_at_(groups_.slots(), 0),
        nearest_(groups_.slots()),
        bars_(groups_.padded_slots(), 0.0F) {
    const std::size_t n = groups_.slots();
    team.for_each(Chunks(n, n * smoothing.counts.size() / 8), [&](Range range) {
      for (std::size_t slot = range.begin; slot < range.end; ++slot) search(slot);
    });
    requeue();
  }

  Merge merge_closest() {
    const std::size_t a = pop_closest();
    const std::size_t b = nearest_[a].slot;
    const Merge merge{leaves_[a], leaves_[b], nearest_[a].distance};
    groups_.pool(a, b);
    changed_at_[a] = changed_at_[b] = ++clock_;
    groups_.for_each_within(a, {0, a}, bars_.data(), 0.0F, [&](std::size_t earlier) {
      const double distance = groups_.distance(earlier, a);
      const Nearest& known = nearest_[earlier];
      if (distance < known.distance ||
          (distance == known.distance && a < known.slot && is_current(known))) {
        set_nearest(earlier, a, distance);
        queue_.emplace(distance, earlier);
      }
    });
    search(a);
    queue_.emplace(nearest_[a].distance, a);
    if (++gone_ > std::max<std::size_t>(32, groups_.slots() / 8)) compact();
    return merge;
  }

 private:
  static constexpr double kNone = std::numeric_limits<double>::infinity();
  struct Nearest {
    std::size_t slot = 0;
    double distance = kNone;
    std::size_t found_at = 0;
  };
  using Entry = std::pair<double, std::size_t>;

  [[nodiscard]] bool is_current(const Nearest& nearest) const {
    return nearest.found_at != kOutdated && changed_at_[nearest.slot] <= nearest.found_at;
  }
  static constexpr std::size_t kOutdated = ~std::size_t{0};

  void set_nearest(std::size_t slot, std::size_t other, double distance) {
    nearest_[slot] = {other, distance, clock_};
    bars_[slot] = static_cast<float>(std::min(distance, 1e20));
  }

  void search(std::size_t slot) {
    set_nearest(slot, slot, kNone);
    float bar = bars_[slot];
    groups_.for_each_within(slot, {slot + 1, groups_.slots()}, nullptr, bar,
                            [&](std::size_t other) {
                              const double distance = groups_.distance(slot, other);
                              if (distance >= nearest_[slot].distance) return;
                              set_nearest(slot, other, distance);
                              bar = distance > 0 ? bars_[slot] : -1;
                            });
  }

  std::size_t pop_closest() {
    while (true) {
      const auto [distance, slot] = queue_.top();
      queue_.pop();
      if (groups_.is_gone(slot) || distance != nearest_[slot].distance) continue;
      if (is_current(nearest_[slot])) return slot;
      search(slot);
      queue_.emplace(nearest_[slot].distance, slot);
    }
  }

  void requeue() {
    std::vector<Entry> entries;
    entries.reserve(groups_.slots());
    for (std::size_t slot = 0; slot < groups_.slots(); ++slot)
      entries.emplace_back(nearest_[slot].distance, slot);
    queue_ = decltype(queue_)(std::greater<>(), std::move(entries));
  }

  /// Closes the gaps that merged groups have left, so that scans stay short.
  void compact() {
    std::vector<std::size_t> kept = positions(groups_.slots());
    std::erase_if(kept, [&](std::size_t slot) { return groups_.is_gone(slot); });
    std::vector<std::size_t> new_slots(groups_.slots(), 0);
    for (std::size_t i = 0; i < kept.size(); ++i) new_slots[kept[i]] = i;
    nearest_ = take(nearest_, kept);
    for (Nearest& nearest : nearest_) {
      if (!is_current(nearest)) nearest.found_at = kOutdated;
      nearest.slot = new_slots[nearest.slot];
    }
    groups_.keep(kept);
    leaves_ = take(leaves_, kept);
    changed_at_ = take(changed_at_, kept);
    bars_ = take(bars_, kept);
    bars_.resize(groups_.padded_slots(), 0.0F);
    gone_ = 0;
    requeue();
  }

  Groups groups_;
  std::vector<std::size_t> leaves_;
  std::vector<std::size_t> changed_at_;
  std::vector<Nearest> nearest_;
  std::vector<float> bars_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::size_t clock_ = 0;
  std::size_t gone_ = 0;
};

}  // namespace

std::vector<Merge> merge_tree(Matrix counts, const Smoothing& smoothing, Linkage linkage,
                              Team& team) {
  const std::size_t leaves = counts.rows;
  Team::Stage stage(team, "merging", leaves - 1);
  Merger merger(std::move(counts), smoothing, linkage, team);
  std::vector<Merge> merges;
  while (merges.size() + 1 < leaves) {
    team.checkpoint();
    merges.push_back(merger.merge_closest());
    stage.advance();
  }
  return merges;
}

Matrix to_linkage_matrix(const std::vector<Merge>& merges) {
  const std::size_t leaves = merges.size() + 1;
  std::vector<std::size_t> nodes = positions(leaves);
  std::vector<double> sizes(leaves, 1.0);
  Matrix linkage(merges.size(), 4);
  for (std::size_t i = 0; i < merges.size(); ++i) {
    const auto [a, b, height] = merges[i];
    linkage(i, 0) = static_cast<double>(std::min(nodes[a], nodes[b]));
    linkage(i, 1) = static_cast<double>(std::max(nodes[a], nodes[b]));
    linkage(i, 2) = height;
    linkage(i, 3) = sizes[a] += sizes[b];
    nodes[a] = leaves + i;
  }
  return linkage;
}

}  // namespace kwise
