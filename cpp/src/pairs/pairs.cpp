#include "pairs/pairs.hpp"

#include <algorithm>
#include <utility>

#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostChains = 1000;
constexpr std::size_t kMostChainRows = 1'000'000;

std::vector<Pair>& list_of(Pairs& pairs, bool must) {
  return must ? pairs.must_link : pairs.cannot_link;
}

/// Breadth-first trees over the must-links, so that a path through a tree is a short chain.
class Forest {
 public:
  Forest(const std::vector<Pair>& links, std::size_t n) : parent_(n), root_(n, n), depth_(n, 0) {
    std::vector<std::vector<std::size_t>> neighbours(n);
    for (const auto [a, b] : links) {
      neighbours[a].push_back(b);
      neighbours[b].push_back(a);
    }
    std::vector<std::size_t> queue;
    for (std::size_t root = 0; root < n; ++root) {
      if (root_[root] != n) continue;
      root_[root] = root;
      queue.assign(1, root);
      for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const std::size_t next : neighbours[queue[head]]) {
          if (root_[next] != n) continue;
          root_[next] = root;
          parent_[next] = queue[head];
          depth_[next] = depth_[queue[head]] + 1;
          queue.push_back(next);
        }
      }
    }
  }

  [[nodiscard]] bool joins(Pair pair) const { return root_[pair.first] == root_[pair.second]; }

  [[nodiscard]] std::vector<std::size_t> path(Pair pair) const {
    std::vector<std::size_t> out{pair.first};
    std::vector<std::size_t> back{pair.second};
    while (out.back() != back.back()) {
      auto& deeper = depth_[out.back()] >= depth_[back.back()] ? out : back;
      deeper.push_back(parent_[deeper.back()]);
    }
    out.insert(out.end(), back.rbegin() + 1, back.rend());
    return out;
  }

 private:
  std::vector<std::size_t> parent_;
  std::vector<std::size_t> root_;
  std::vector<std::size_t> depth_;
};

}  // namespace

Pairs clean_pairs(const Pairs& pairs, std::size_t n) {
  Pairs clean;
  for_each_pair(pairs, [&](Pair pair, bool must) {
    const char* name = must ? "must_link" : "cannot_link";
    const auto [a, b] = pair;
    require(a < n && b < n, name, " has the pair (", a, ", ", b, "), but X has only ", n, " rows.");
    require(must || a != b, name, " has the pair (", a, ", ", b,
            "), but a row is always in its own cluster.");
    if (a != b) list_of(clean, must).push_back({std::min(a, b), std::max(a, b)});
  });
  sort_unique(clean.must_link);
  sort_unique(clean.cannot_link);
  return clean;
}

std::vector<Answer> answers_of(const Pairs& pairs) {
  std::vector<Answer> answers;
  for_each_pair(pairs, [&](Pair pair, bool must) { answers.push_back({pair, must}); });
  return answers;
}

Pairs broken_pairs(const Pairs& pairs, std::span<const Label> labels) {
  Pairs broken;
  for_each_pair(pairs, [&](Pair pair, bool must) {
    if ((labels[pair.first] == labels[pair.second]) != must) list_of(broken, must).push_back(pair);
  });
  return broken;
}

std::vector<std::size_t> paired_rows(const Pairs& pairs) {
  std::vector<std::size_t> rows;
  for_each_pair(pairs,
                [&](Pair pair, bool) { rows.insert(rows.end(), {pair.first, pair.second}); });
  sort_unique(rows);
  return rows;
}

Pairs pairs_within(const Pairs& pairs, std::span<const std::size_t> rows) {
  const auto find = [&](std::size_t row) {
    const auto at = std::lower_bound(rows.begin(), rows.end(), row);
    return at != rows.end() && *at == row ? static_cast<std::size_t>(at - rows.begin())
                                          : rows.size();
  };
  Pairs within;
  for_each_pair(pairs, [&](Pair pair, bool must) {
    const Pair local{find(pair.first), find(pair.second)};
    if (std::max(local.first, local.second) < rows.size()) list_of(within, must).push_back(local);
  });
  return within;
}

std::vector<std::vector<std::size_t>> find_contradictions(const Pairs& pairs) {
  const std::vector<std::size_t> rows = paired_rows(pairs);
  const Pairs local = pairs_within(pairs, rows);
  const Forest forest(local.must_link, rows.size());
  std::vector<std::vector<std::size_t>> chains;
  std::size_t listed = 0;
  for (const Pair pair : local.cannot_link) {
    if (chains.size() == kMostChains || listed > kMostChainRows) break;
    if (!forest.joins(pair)) continue;
    const bool direct = std::binary_search(local.must_link.begin(), local.must_link.end(), pair);
    chains.push_back(take(rows, direct ? std::vector{pair.first, pair.second} : forest.path(pair)));
    listed += chains.back().size();
  }
  return chains;
}

void report_pairs(Clustering& result, Pairs pairs) {
  result.violated_pairs = broken_pairs(pairs, result.labels);
  result.contradictions = find_contradictions(pairs);
  result.pairs = std::move(pairs);
}

}  // namespace kwise
