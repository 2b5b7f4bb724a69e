#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "linalg/sparse.hpp"
#include "neighbors/nearest_neighbors.hpp"

namespace kwise {

/// Two points of which at least one is among the other's nearest.
struct GraphEdge {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  float length = 0;
  /// A Gaussian kernel with local scaling (Zelnik-Manor and Perona, 2004), doubled if mutual.
  float affinity = 0;
  /// The affinity over the local scale. Summed over a cut, it estimates the integral of the density
  /// along that cut, in any dimension.
  float flux = 0;
  /// Whether it is in the minimum spanning forest.
  bool spans = false;
};

struct NeighborGraph {
  std::vector<GraphEdge> edges;
  /// The edges in both directions.
  Sparse affinities;
  /// Each point's distance to its middle neighbour, in units of the median of those.
  std::vector<double> scales;
  /// How many neighbours each point chose.
  std::size_t neighbors = 0;
  /// The intrinsic dimension (Levina and Bickel, 2004).
  double dimension = 1.0;
  /// The share of points in a clump that is smaller than a neighbourhood, with a void around it.
  double clumped = 0.0;

  [[nodiscard]] std::size_t size() const { return scales.size(); }
};

NeighborGraph neighbor_graph(const Neighbors& neighbors, ThreadPool& pool);

/// Kruskal's algorithm: the edges of the minimum spanning forest, the lightest first.
std::vector<std::size_t> spanning_forest(const NeighborGraph& graph,
                                         const std::function<double(const GraphEdge&)>& weight,
                                         ThreadPool& pool);

}  // namespace kwise
