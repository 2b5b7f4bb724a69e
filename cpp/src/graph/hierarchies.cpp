#include "graph/hierarchies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "graph/contract.hpp"
#include "graph/dendrogram.hpp"
#include "linalg/dense.hpp"
#include "runtime/disjoint_sets.hpp"

namespace kwise {
namespace {

/// The groups that some merges make of the points, as they go on merging.
class MeanGroups {
 public:
  MeanGroups(const Matrix& points, const Merges& merges)
      : groups(merged_groups(points.rows, merges)),
        means(label_means(points, groups.labels, groups.k())),
        sizes(groups.sizes.begin(), groups.sizes.end()),
        scatters(groups.k(), 0.0) {}

  [[nodiscard]] double ward(std::size_t a, std::size_t b) const {
    return squared_distance(means.row(a), means.row(b)) * sizes[a] * sizes[b] /
           (sizes[a] + sizes[b]);
  }

  /// Appends the merges of the linked groups, in terms of points.
  template <class Distance>
  void agglomerate(Agglomeration<float> links, const Distance& distance, Merges& merges,
                   ThreadPool& pool) {
    std::vector<std::size_t> leaves(groups.k());
    for (std::size_t i = 0; i < groups.labels.size(); ++i) leaves[groups[i]] = i;
    const auto merge = [&](std::size_t kept, std::size_t gone, float) {
      scatters[kept] += scatters[gone] + ward(kept, gone);
      sizes[kept] += sizes[gone];
      for (std::size_t j = 0; j < means.cols; ++j)
        means(kept, j) += (means(gone, j) - means(kept, j)) * sizes[gone] / sizes[kept];
    };
    for (const auto [a, b] : links.run(distance, merge, pool))
      merges.push_back({leaves[a], leaves[b]});
  }

  Labeling groups;
  Matrix means;
  std::vector<double> sizes;
  /// Of the first groups' means about the current one.
  std::vector<double> scatters;
};

Agglomeration<float> contracted(const NeighborGraph& graph, const Labeling& cells) {
  return contract<float>(graph, cells, [](const GraphEdge& edge) { return edge.affinity; });
}

}  // namespace

Merges community_tree(const NeighborGraph& graph, const Labeling& cells,
                      std::span<const Label> clusters, ThreadPool& pool) {
  Agglomeration<float> links = contracted(graph, cells);
  // A cluster's cells must merge even if no edge joins them.
  for (std::size_t c = 1; c < clusters.size(); ++c) {
    if (clusters[c] == clusters[c - 1]) links.link(c - 1, c, 1e-12F);
  }
  std::vector<double> degrees(cells.k(), 0.0);
  for (std::size_t i = 0; i < graph.size(); ++i) degrees[cells[i]] += graph.affinities.row_sum(i);
  return links.run(
      [&](std::size_t a, std::size_t b, float affinity) {
        const bool apart = !clusters.empty() && clusters[a] != clusters[b];
        return degrees[a] * degrees[b] / affinity * (apart ? 1e100 : 1.0);
      },
      [&](std::size_t kept, std::size_t gone, float) { degrees[kept] += degrees[gone]; }, pool);
}

Merges density_tree(const NeighborGraph& graph, ThreadPool& pool) {
  const std::size_t n = graph.size();
  // The log density per dimension, averaged over each neighbourhood.
  std::vector<double> own(n);
  for (std::size_t i = 0; i < n; ++i) own[i] = -std::log(graph.scales[i]);
  std::vector<double> smooth = own;
  for (std::size_t i = 0; i < n; ++i) {
    const Range links = graph.affinities.row(i);
    for (std::size_t e = links.begin; e < links.end; ++e)
      smooth[i] += own[graph.affinities.columns[e]];
    smooth[i] /= static_cast<double>(links.size() + 1);
  }
  const auto depth = [&](const GraphEdge& edge) {
    return std::max({-smooth[edge.a], -smooth[edge.b], std::log(edge.length + 1e-30)});
  };

  std::vector<double> peaks = smooth;
  DisjointSets sets(n);
  std::vector<double> sizes(n, 1.0);
  Merges merges;
  std::vector<double> prominences;
  for (const std::size_t e : spanning_forest(graph, depth, pool)) {
    const std::size_t first = sets.find(graph.edges[e].a);
    const std::size_t second = sets.find(graph.edges[e].b);
    const auto [a, b] = std::minmax(first, second);
    merges.push_back({graph.edges[e].a, graph.edges[e].b});
    prominences.push_back((std::min(peaks[a], peaks[b]) + depth(graph.edges[e])) *
                          std::log(std::min(sizes[a], sizes[b])));
    sets.join(a, b);
    peaks[a] = std::max(peaks[a], peaks[b]);
    sizes[a] += sizes[b];
  }
  return take(merges, order_by(merges.size(), [&](std::size_t m) { return prominences[m]; }));
}

Merges average_tree(const NeighborGraph& graph, const Matrix& points, Merges first,
                    ThreadPool& pool) {
  MeanGroups cells(points, first);
  const auto mean_square = [&](std::size_t a, std::size_t b, float) {
    return squared_distance(cells.means.row(a), cells.means.row(b)) +
           (cells.scatters[a] / cells.sizes[a]) + (cells.scatters[b] / cells.sizes[b]);
  };
  cells.agglomerate(contracted(graph, cells.groups), mean_square, first, pool);
  return first;
}

Merges complete_tree(Merges merges, const Matrix& points, ThreadPool& pool) {
  constexpr std::size_t kRivals = 16;
  while (merges.size() + 1 < points.rows) {
    MeanGroups parts(points, merges);
    const Neighbors near = nearest_neighbors(parts.means, kRivals, pool);
    Agglomeration<float> links(near.points);
    for (std::size_t c = 0; c < near.points; ++c) {
      for (const Neighbor& other : near.of(c)) links.link(c, other.point, 0);
    }
    parts.agglomerate(
        std::move(links), [&](std::size_t a, std::size_t b, float) { return parts.ward(a, b); },
        merges, pool);
  }
  return merges;
}

}  // namespace kwise
