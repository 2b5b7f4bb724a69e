#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "data/labels.hpp"
#include "graph/agglomerate.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// The graph of the groups, in which each edge between two of them adds link_of(edge).
template <class Link, class LinkOf>
Agglomeration<Link> contract(const NeighborGraph& graph, const Labeling& groups,
                             const LinkOf& link_of) {
  const std::size_t k = groups.k();
  Agglomeration<Link> links(k);
  // Few groups share many edges, which are then summed in a table first.
  std::vector<std::uint32_t> slots(k * k <= 4 * graph.edges.size() ? k * k : 0, 0);
  std::vector<std::pair<Pair, Link>> sums;
  constexpr std::size_t kBatch = 512;
  std::array<const GraphEdge*, kBatch> crossing{};
  for (std::size_t first = 0; first < graph.edges.size(); first += kBatch) {
    // Whether an edge crosses is hard to predict, so those are picked without a branch.
    const GraphEdge** end = crossing.data();
    for (std::size_t e = first; e < std::min(first + kBatch, graph.edges.size()); ++e) {
      *end = &graph.edges[e];
      end += groups[graph.edges[e].a] != groups[graph.edges[e].b] ? 1 : 0;
    }
    for (const GraphEdge* edge : std::span(crossing.data(), end)) {
      const std::size_t a = groups[edge->a];
      const std::size_t b = groups[edge->b];
      if (slots.empty()) {
        links.link(a, b, link_of(*edge));
      } else if (std::uint32_t& slot = slots[(std::min(a, b) * k) + std::max(a, b)]; slot > 0) {
        sums[slot - 1].second += link_of(*edge);
      } else {
        sums.emplace_back(Pair{a, b}, link_of(*edge));
        slot = static_cast<std::uint32_t>(sums.size());
      }
    }
  }
  for (const auto& [pair, link] : sums) links.link(pair.first, pair.second, link);
  return links;
}

}  // namespace kwise
