#include "methods/kl_cluster/tree.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>

#include "methods/kl_cluster/groups.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kNoSlot = ~std::size_t{0};

/// A pair of groups, in the order in which pairs are merged.
struct Link {
  double distance = std::numeric_limits<double>::infinity();
  std::size_t low_leaf = 0;
  std::size_t high_leaf = 0;
  std::size_t owner = 0;
  std::size_t partner = kNoSlot;

  bool operator>(const Link& other) const {
    return std::tie(distance, low_leaf, high_leaf) >
           std::tie(other.distance, other.low_leaf, other.high_leaf);
  }
};

struct Queue : std::priority_queue<Link, std::vector<Link>, std::greater<>> {
  using priority_queue::priority_queue;
  [[nodiscard]] const std::vector<Link>& all() const { return c; }
};

/// A merge that is worked out ahead of its turn.
struct Draft {
  Group pooled;
  /// The pooled group's best link with the slots below `searched`.
  Link link;
  std::size_t searched = 0;
};

/// The divergence is no metric and the linkage is not reducible, which rules out pruning by the
/// triangle inequality and nearest-neighbour chains. So each pair has an owner, and each group
/// queues the best link that it owns: a leaf owns its pairs with later leaves, and a merged group
/// those with all that is older. If its partner goes, the link stays a lower bound, and is searched
/// anew only when its turn is near.
///
/// Searches change nothing, so those for the next few links run side by side.
class Merger {
 public:
  Merger(const Matrix& counts, const Smoothing& smoothing, Linkage linkage, ThreadPool& pool)
      : smoothing_(&smoothing),
        linkage_(linkage),
        pool_(&pool),
        groups_(counts.rows, counts.rows + spare_slots(counts.rows), counts.cols, pool),
        leaf_slots_(counts.rows),
        left_(counts.rows),
        drafts_(counts.rows + spare_slots(counts.rows)) {
    pool.for_each(Chunks(counts.rows, 32 * counts.cols), [&](Range range) {
      for (std::size_t i = range.begin; i < range.end; ++i) {
        groups_.put(
            i, make_group({counts.row(i).begin(), counts.row(i).end()}, i, smoothing, linkage));
      }
    });
    std::vector<Link> links(counts.rows);
    pool.for_each(Chunks(counts.rows, search_cost()), [&](Range range) {
      for (std::size_t slot = range.begin; slot < range.end; ++slot) links[slot] = best_link(slot);
    });
    waiting_ = Queue(std::greater<>(), std::move(links));
  }

  Merge merge_closest() {
    const Link link = pop_closest();
    Draft draft = std::move(drafts_[link.owner]);
    groups_.remove(link.owner);
    groups_.remove(link.partner);
    improve(draft.link, draft.pooled, {draft.searched, groups_.slots()}, link);
    draft.link.owner = groups_.slots();
    waiting_.push(draft.link);
    groups_.add(draft.pooled);
    --left_;
    // Each merge takes one slot and leaves two gaps.
    if (groups_.slots() - left_ >= 2 * spare_slots(left_)) compact();
    return {link.low_leaf, link.high_leaf, link.distance};
  }

 private:
  static std::size_t spare_slots(std::size_t groups) { return (groups / 12) + 4; }

  [[nodiscard]] std::size_t search_cost() const {
    return groups_.slots() * smoothing_->counts.size() / 4;
  }
  [[nodiscard]] bool has_partner(const Link& link) const {
    return link.partner != kNoSlot && !groups_.is_gone(link.partner);
  }

  /// Replaces a link of `group` by any better one within the range, but for the groups of
  /// `skipped`.
  void improve(Link& link, const Group& group, Range range, const Link& skipped) const {
    const auto bar_of = [](double distance) {
      return static_cast<float>(std::min(distance, 1e20));
    };
    float bar = bar_of(link.distance);
    groups_.for_each_within(group, range, bar, [&](std::size_t slot) {
      if (slot == skipped.owner || slot == skipped.partner) return;
      const double distance = groups_.distance(group, slot);
      if (distance > link.distance) return;
      const std::size_t leaf = groups_.leaf(slot);
      const Link found{distance, std::min(group.leaf, leaf), std::max(group.leaf, leaf), link.owner,
                       slot};
      if (!(link > found)) return;
      link = found;
      // Leaves are in order, so no later one can beat an equal one.
      bar = found.distance == 0 && range.end <= leaf_slots_ ? -1 : bar_of(found.distance);
    });
  }

  [[nodiscard]] Link best_link(std::size_t slot) const {
    Link link{.owner = slot};
    improve(link, groups_.copy_of(slot),
            slot < leaf_slots_ ? Range{slot + 1, leaf_slots_} : Range{0, slot}, {.owner = slot});
    return link;
  }

  [[nodiscard]] Draft draft(const Link& link) const {
    const std::span<const double> own = groups_.counts(link.owner);
    std::vector<double> counts(own.begin(), own.end());
    add_to(counts, groups_.counts(link.partner));
    Draft made{
        make_group(std::move(counts), link.low_leaf, *smoothing_, linkage_), {}, groups_.slots()};
    improve(made.link, made.pooled, {0, made.searched}, link);
    return made;
  }

  /// Takes the first waiting links. Each is drafted, or searched anew if its partner has gone.
  void look_ahead() {
    const std::size_t window = std::clamp<std::size_t>(left_ / 64, 1, 96);
    std::vector<Link> links;
    while (!waiting_.empty() && (links.empty() || links.size() + drafted_.size() < window)) {
      if (!groups_.is_gone(waiting_.top().owner)) links.push_back(waiting_.top());
      waiting_.pop();
    }
    std::vector<Link> renewed(links.size());
    pool_->for_each(Chunks(links.size(), 2 * search_cost()), [&](Range range) {
      for (std::size_t i = range.begin; i < range.end; ++i) {
        if (has_partner(links[i])) {
          drafts_[links[i].owner] = draft(links[i]);
        } else {
          renewed[i] = best_link(links[i].owner);
        }
      }
    });
    for (std::size_t i = 0; i < links.size(); ++i) {
      if (has_partner(links[i])) {
        drafted_.push(links[i]);
      } else if (has_partner(renewed[i])) {
        waiting_.push(renewed[i]);
      }
    }
  }

  Link pop_closest() {
    while (true) {
      while (!waiting_.empty() && groups_.is_gone(waiting_.top().owner)) waiting_.pop();
      if (drafted_.empty() || (!waiting_.empty() && drafted_.top() > waiting_.top())) {
        look_ahead();
        continue;
      }
      const Link link = drafted_.top();
      drafted_.pop();
      if (!groups_.is_gone(link.owner) && has_partner(link)) return link;
      drafts_[link.owner] = {};
      waiting_.push(link);
    }
  }

  /// Closes the gaps that merged groups have left, so that searches stay short.
  void compact() {
    std::vector<std::size_t> kept;
    std::vector<std::size_t> places(groups_.slots(), kNoSlot);
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
      if (groups_.is_gone(slot)) continue;
      places[slot] = kept.size();
      kept.push_back(slot);
    }
    std::vector<Link> links;
    for (; !drafted_.empty(); drafted_.pop()) {
      drafts_[drafted_.top().owner] = {};
      waiting_.push(drafted_.top());
    }
    for (Link link : waiting_.all()) {
      link.owner = places[link.owner];
      if (link.partner != kNoSlot) link.partner = places[link.partner];
      if (link.owner != kNoSlot) links.push_back(link);
    }
    waiting_ = Queue(std::greater<>(), std::move(links));
    leaf_slots_ =
        static_cast<std::size_t>(std::ranges::lower_bound(kept, leaf_slots_) - kept.begin());
    groups_.keep(kept);
  }

  const Smoothing* smoothing_;
  Linkage linkage_;
  ThreadPool* pool_;
  Groups groups_;
  /// The slots below this hold leaves.
  std::size_t leaf_slots_;
  std::size_t left_;
  Queue waiting_;
  Queue drafted_;
  /// By the owner of the drafted link.
  std::vector<Draft> drafts_;
};

}  // namespace

std::vector<Merge> merge_tree(Matrix counts, const Smoothing& smoothing, Linkage linkage,
                              ThreadPool& pool) {
  const std::size_t leaves = counts.rows;
  ThreadPool::Stage stage(pool, "merging", leaves - 1);
  Merger merger(std::exchange(counts, {}), smoothing, linkage, pool);
  std::vector<Merge> merges;
  while (merges.size() + 1 < leaves) {
    pool.checkpoint();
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
