#include "neighbors/knn_graph.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kernels/math.hpp"
#include "runtime/disjoint_sets.hpp"
#include "runtime/order.hpp"
#include "runtime/sort.hpp"

namespace kwise {
namespace {

/// One void counts for at most this logarithm of a ratio, so that two nearly equal rows prove
/// little.
constexpr double kMostVoid = 3.0;
/// Of evenly scattered points, under one in a hundred has a void this many times the mean.
constexpr double kClumpVoid = 8.0;

/// For each neighbour, its rank times the log ratio of its distance to the one before. For evenly
/// scattered points these are independent and exponential, with a mean of 1 / dimension.
std::vector<double> voids_of(const Neighbors& neighbors, double least) {
  std::vector<double> voids(neighbors.all.size(), 1.0);
  for (std::size_t at = 0; at < voids.size(); ++at) {
    if (at % neighbors.count > 0)
      voids[at] = (neighbors.all[at].distance + least) / (neighbors.all[at - 1].distance + least);
  }
  kernels::log_all(voids);
  for (std::size_t at = 0; at < voids.size(); ++at)
    voids[at] = static_cast<double>(at % neighbors.count) * std::min(voids[at], kMostVoid);
  return voids;
}

}  // namespace

std::vector<std::size_t> spanning_forest(const NeighborGraph& graph,
                                         const std::function<double(const GraphEdge&)>& weight,
                                         ThreadPool& pool) {
  std::vector<std::pair<float, std::uint32_t>> sorted(graph.edges.size());
  pool.for_each(Chunks(sorted.size(), 16), [&](Range range) {
    for (std::size_t e = range.begin; e < range.end; ++e)
      sorted[e] = {static_cast<float>(weight(graph.edges[e])), static_cast<std::uint32_t>(e)};
  });
  parallel_sort(sorted, pool);
  DisjointSets sets(graph.size());
  std::vector<std::size_t> forest;
  for (const auto& entry : sorted) {
    const GraphEdge& edge = graph.edges[entry.second];
    if (sets.find(edge.a) == sets.find(edge.b)) continue;
    sets.join(edge.a, edge.b);
    forest.push_back(entry.second);
  }
  return forest;
}

NeighborGraph neighbor_graph(const Neighbors& neighbors, ThreadPool& pool) {
  const std::size_t n = neighbors.points;
  const std::size_t count = neighbors.count;
  NeighborGraph graph;
  graph.neighbors = count;
  graph.scales.assign(n, 0.0);
  // Among a handful of points, the middle neighbour would lie in another group.
  const std::size_t middle = std::min(count / 2, n / 8);
  for (std::size_t i = 0; i < n && count > 0; ++i)
    graph.scales[i] = neighbors.of(i)[middle].distance;
  const double unit =
      std::max(quantile(graph.scales, 0.5), 1e-12 * std::ranges::max(graph.scales)) + 1e-100;
  for (double& scale : graph.scales) scale = std::max(scale / unit, 1e-6);

  const std::vector<double> voids = voids_of(neighbors, 1e-9 * unit);
  std::vector<double> widest(n, 0.0);
  for (std::size_t at = 0; at < voids.size(); ++at)
    widest[at / count] = std::max(widest[at / count], voids[at]);
  // Each point's widest void may be the edge of its group, so it is left out. Of m exponentials,
  // the largest has the m-th harmonic number as its mean.
  double expected = 0;
  for (std::size_t m = 1; m < count; ++m) expected += 1 - (1 / static_cast<double>(m));
  graph.dimension =
      std::max(expected * static_cast<double>(n) / (sum_of(voids) - sum_of(widest) + 1e-3), 1.0);
  graph.clumped = static_cast<double>(std::ranges::count_if(
                      widest, [&](double width) { return width * graph.dimension > kClumpVoid; })) /
                  static_cast<double>(n);

  // Where most points are in groups smaller than a neighbourhood, a point's scale is that of its
  // group.
  for (std::size_t i = 0; i < n && graph.clumped > 0.5; ++i) {
    const std::size_t rank = argmax(std::span(voids).subspan(i * count, count));
    if (rank >= 2 && widest[i] * graph.dimension > 2 * kClumpVoid)
      graph.scales[i] =
          std::clamp(neighbors.of(i)[rank - 1].distance / unit, 1e-6, graph.scales[i]);
  }

  const auto edges_from = [&](Range points) {
    std::vector<GraphEdge> edges;
    for (auto a = static_cast<std::uint32_t>(points.begin); a < points.end; ++a) {
      for (const auto [distance, b] : neighbors.of(a)) {
        const std::span<const Neighbor> others = neighbors.of(b);
        const bool mutual = std::ranges::find(others, a, &Neighbor::point) != others.end();
        if (mutual && b < a) continue;
        const double length = std::min(distance / unit, 1e15);
        const double square = graph.scales[a] * graph.scales[b];
        const double affinity =
            (mutual ? 2 : 1) * std::exp(-std::min(length * length / square, 20.0));
        edges.push_back({a, b, static_cast<float>(length), static_cast<float>(affinity),
                         static_cast<float>(affinity / std::sqrt(square))});
      }
    }
    return edges;
  };
  graph.edges = pool.reduce(Chunks(n, 64 * count), edges_from, append<GraphEdge>);
  for (const std::size_t e :
       spanning_forest(graph, [](const GraphEdge& edge) { return edge.length; }, pool))
    graph.edges[e].spans = true;
  graph.affinities = sort_into_rows(n, n, pool, [&](const auto& put) {
    for (const GraphEdge& edge : graph.edges) {
      put(edge.a, edge.b, edge.affinity);
      put(edge.b, edge.a, edge.affinity);
    }
  });
  return graph;
}

}  // namespace kwise
