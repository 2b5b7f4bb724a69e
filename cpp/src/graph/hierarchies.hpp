#pragma once

// Trees over the points of a neighbour graph. What the graph leaves apart, `complete_tree` joins.

#include <span>

#include "data/labels.hpp"
#include "graph/agglomerate.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// Communities at every resolution, by the Paris method (Bonald et al., 2018): average linkage in
/// which the similarity of two groups is the affinity between them over the product of their
/// degrees. The leaves are `cells` of points. Cells with the same entry in `clusters` merge before
/// any others.
Merges community_tree(const NeighborGraph& graph, const Labeling& cells,
                      std::span<const Label> clusters, ThreadPool& pool);

/// The maximum spanning tree of the density along the edges, with its edges in the order of the
/// prominence of the peaks that they part, as in ToMATo (Chazal et al., 2013).
Merges density_tree(const NeighborGraph& graph, ThreadPool& pool);

/// The given first merges, and then average linkage of the means of the groups that they make.
Merges average_tree(const NeighborGraph& graph, const Matrix& points, Merges first,
                    ThreadPool& pool);

/// Joins the groups that the merges leave by Ward's (1963) criterion.
Merges complete_tree(Merges merges, const Matrix& points, ThreadPool& pool);

}  // namespace kwise
