#pragma once

// How much density lies between clusters, beside how much lies within them. The comparison is that
// of Chameleon's relative interconnectivity (Karypis et al., 1999).

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "data/labels.hpp"
#include "graph/agglomerate.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// The ways to cut each cluster in two along an order of all points, such as a tree's leaves.
class SweepCuts {
 public:
  SweepCuts() = default;
  explicit SweepCuts(const std::vector<std::size_t>& order);

  /// Adds a weight to every cut that parts two points.
  void add(std::size_t a, std::size_t b, double weight);
  /// The weight on the cut just after each of `points`. They are the order, sorted by cluster, and
  /// no weight may be left between two clusters.
  [[nodiscard]] std::vector<double> weights(const std::vector<std::size_t>& points) const;

 private:
  std::vector<std::uint32_t> places_;
  std::vector<double> steps_;
};

/// What the boundaries of all clusterings of one graph have in common. With it, only the edges
/// between clusters take any work.
struct GraphTotals {
  std::vector<std::size_t> order;
  /// With the flux of every edge.
  SweepCuts cuts;
  /// For each point, over the edges whose first end it is.
  std::vector<double> fluxes;
  std::vector<double> affinities;
  std::vector<GraphEdge> forest;

  GraphTotals() = default;
  GraphTotals(const NeighborGraph& graph, std::vector<std::size_t> sweep_order);
};

/// The border between two clusters, or between two groups of clusters. Fluxes are counted in
/// affinities, at the local scale of the thinner side.
struct Boundary {
  /// A cluster of each side.
  Pair sides;
  double across = 0.0;
  /// The flux that it typically takes to cut the thinner side in two.
  double within = 0.0;
  /// The shortest edge across it, over the longest edge of the spanning forest within either side.
  /// Infinite if no edge crosses.
  double stretch = 0.0;
  /// The number of points on the smaller side.
  double size = 0.0;
  /// The number of edges across it.
  double edges = 0.0;
};

/// The k - 1 boundaries that are met as the clusters merge, the most strongly linked first.
std::vector<Boundary> boundaries_of(const NeighborGraph& graph, const Labeling& groups,
                                    const GraphTotals& totals, ThreadPool& pool);

}  // namespace kwise
