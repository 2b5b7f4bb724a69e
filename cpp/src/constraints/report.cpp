#include "constraints/report.hpp"

#include <algorithm>
#include <utility>

#include "constraints/pairs.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostChains = 1000;
constexpr std::size_t kMostChainRows = 1'000'000;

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

/// For cannot-links whose rows are joined by must-links, a chain of must-links that joins them.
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

}  // namespace

void report_pairs(Clustering& result, Pairs pairs, const FixedLabels& known) {
  const auto label = [&](std::size_t row) { return known.labels[position_of(row, known.rows)]; };
  for_each_pair(pairs, [&](Pair pair, bool must) {
    if ((label(pair.first) == label(pair.second)) != must)
      list_of(result.violated_pairs, must).push_back(pair);
  });
  result.contradictions = find_contradictions(pairs);
  result.pairs = std::move(pairs);
}

void report_pairs(Clustering& result, Pairs pairs) {
  FixedLabels known{paired_rows(pairs), {}};
  known.labels = take(result.labels, known.rows);
  report_pairs(result, std::move(pairs), known);
}

}  // namespace kwise
