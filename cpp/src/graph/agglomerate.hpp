#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "kwise/pairs.hpp"
#include "runtime/disjoint_sets.hpp"
#include "runtime/order.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Merges in order. Each names one leaf of each side. A tree of n leaves is whole with n - 1 of
/// them.
using Merges = std::vector<Pair>;

/// Agglomerative clustering of a sparse graph by the nearest-neighbour chain (Murtagh, 1983). When
/// two nodes merge, their links to a third add up by `+=`.
template <class Link>
class Agglomeration {
 public:
  /// The distance of nodes that may not merge.
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  explicit Agglomeration(std::size_t nodes) : links_(nodes), sets_(nodes), slots_(nodes, kNone) {}

  /// Nodes may be linked more than once.
  void link(std::size_t a, std::size_t b, const Link& link) {
    links_[a].emplace_back(static_cast<std::uint32_t>(b), link);
    links_[b].emplace_back(static_cast<std::uint32_t>(a), link);
  }

  /// Merges nodes until distance(a, b, link) is `kNever` for all that are linked. It calls
  /// merge(kept, gone, link) for each, and returns them by ascending distance.
  template <class Distance, class Merge>
  Merges run(const Distance& distance, const Merge& merge, ThreadPool& pool) {
    const std::size_t n = links_.size();
    Merges merges;
    std::vector<double> merge_heights;
    std::vector<double> heights(n, -kNever);
    std::vector<std::size_t> sizes(n, 1);
    std::vector<bool> chained(n, false);
    std::vector<std::size_t> starts = positions(n);
    std::vector<std::size_t> chain;
    while (!starts.empty() || !chain.empty()) {
      if (chain.empty()) {
        chain.push_back(sets_.find(starts.back()));
        starts.pop_back();
      }
      const std::size_t a = chain.back();
      chained[a] = true;
      compact(a);
      double least = kNever;
      const std::pair<std::uint32_t, Link>* nearest = nullptr;
      for (const auto& entry : links_[a]) {
        const double found = distance(a, std::size_t{entry.first}, entry.second);
        if (found < least || (found == least && nearest != nullptr && chained[entry.first])) {
          least = found;
          nearest = &entry;
        }
      }
      if (nearest != nullptr && !chained[nearest->first]) {
        chain.push_back(nearest->first);
        continue;
      }
      chained[a] = false;
      chain.pop_back();
      if (nearest == nullptr) continue;
      // The neighbour is the chain's last node, unless the distance is not reducible.
      const std::size_t b = nearest->first;
      for (; chained[b]; chain.pop_back()) chained[chain.back()] = false;
      const auto [kept, gone] = sizes[a] >= sizes[b] ? std::pair(a, b) : std::pair(b, a);
      merge(kept, gone, nearest->second);
      merges.push_back({kept, gone});
      merge_heights.push_back(heights[kept] = std::max({least, heights[a], heights[b]}));
      sizes[kept] += sizes[gone];
      sets_.absorb(kept, gone);
      append(links_[kept], std::exchange(links_[gone], {}));
      starts.push_back(kept);
      if (merges.size() % 256 == 0) pool.checkpoint();
    }
    return take(merges, order_by(merges.size(), [&](std::size_t m) { return merge_heights[m]; }));
  }

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  /// Leaves a node one link to each of its current neighbours.
  void compact(std::size_t node) {
    auto& links = links_[node];
    std::uint32_t used = 0;
    for (std::size_t e = 0; e < links.size(); ++e) {
      const auto other = static_cast<std::uint32_t>(sets_.find(links[e].first));
      if (other == node) continue;
      if (slots_[other] == kNone) {
        links[slots_[other] = used++] = {other, links[e].second};
      } else {
        links[slots_[other]].second += links[e].second;
      }
    }
    links.resize(used);
    for (const auto& entry : links) slots_[entry.first] = kNone;
  }

  std::vector<std::vector<std::pair<std::uint32_t, Link>>> links_;
  DisjointSets sets_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace kwise
