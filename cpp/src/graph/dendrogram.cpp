#include "graph/dendrogram.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/disjoint_sets.hpp"

namespace kwise {
namespace {

/// Calls visit(merge number, larger side, smaller side, their sizes) for each merge. The merged
/// branch is named as its larger side was.
template <class Visit>
void replay(const Merges& tree, const Visit& visit) {
  const std::size_t n = tree.size() + 1;
  DisjointSets sets(n);
  std::vector<std::size_t> sizes(n, 1);
  for (std::size_t m = 0; m < tree.size(); ++m) {
    std::size_t large = sets.find(tree[m].first);
    std::size_t small = sets.find(tree[m].second);
    if (sizes[large] < sizes[small]) std::swap(large, small);
    visit(m, large, small, sizes);
    sizes[large] += sizes[small];
    sets.absorb(large, small);
  }
}

}  // namespace

Labeling merged_groups(std::size_t n, std::span<const Pair> merges) {
  DisjointSets sets(n);
  for (const auto [a, b] : merges) sets.join(a, b);
  std::vector<Label> labels(n);
  for (std::size_t i = 0; i < n; ++i) labels[i] = static_cast<Label>(sets.find(i));
  return Labeling(labels);
}

std::vector<Label> cut_tree(const Merges& tree, std::size_t k, std::size_t least_size) {
  const std::size_t n = tree.size() + 1;
  if (least_size <= 1) return merged_groups(n, std::span(tree).first(n - std::min(k, n))).labels;
  struct Step {
    std::size_t large, small;
    bool is_major, sheds;
  };
  std::vector<Step> steps;
  replay(tree, [&](std::size_t, std::size_t large, std::size_t small, const auto& sizes) {
    steps.push_back({large, small, sizes[small] >= least_size, sizes[large] >= least_size});
  });
  std::vector<Label> labels(n, 0);
  Label used = 1;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const bool above = std::cmp_less(used, k);
    labels[step->small] = above && step->is_major ? used++
                          : above && step->sheds  ? -1
                                                  : labels[step->large];
  }
  return labels;
}

std::vector<std::size_t> leaf_order(const Merges& tree) {
  std::vector<std::size_t> next = positions(tree.size() + 1);
  std::vector<std::size_t> last = next;
  std::vector<std::size_t> order{0};
  replay(tree, [&](std::size_t, std::size_t large, std::size_t small, const auto&) {
    next[std::exchange(last[large], last[small])] = small;
    order[0] = large;
  });
  while (order.size() < next.size()) order.push_back(next[order.back()]);
  return order;
}

Matrix linkage_matrix_of(const Merges& tree) {
  Matrix linkage(tree.size(), 4);
  std::vector<std::size_t> nodes = positions(tree.size() + 1);
  replay(tree, [&](std::size_t m, std::size_t large, std::size_t small, const auto& sizes) {
    std::ranges::transform(
        std::array{nodes[large], nodes[small], m + 1, sizes[large] + sizes[small]},
        linkage.row(m).begin(), [](std::size_t cell) { return static_cast<double>(cell); });
    nodes[large] = nodes.size() + m;
  });
  return linkage;
}

}  // namespace kwise
