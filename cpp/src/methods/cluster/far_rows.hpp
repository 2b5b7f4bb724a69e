#pragma once

// Rows that lie apart from the rest: lone ones, scattered ones, and small groups.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "methods/cluster/sample.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// More far rows than this may be a cluster.
constexpr std::size_t kMostLoneRows = 2;

/// The points that are far from all the rest, in one column or overall.
std::vector<bool> lone_points(const Sample& sample);

/// The points whose neighbours are far for this table, unless they are a group in a place of its
/// own.
std::vector<bool> scattered_points(const Matrix& z, const NeighborGraph& graph, ThreadPool& pool);

/// The linked groups of suspects whose centre is three of their own standard deviations from the
/// usual rows nearest to it. A tail or a scatter around the usual rows is not.
std::vector<std::vector<std::size_t>> isolated_groups(const Matrix& suspects, const Matrix& usual,
                                                      ThreadPool& pool);

}  // namespace kwise
