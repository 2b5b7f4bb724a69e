#pragma once

// Spreading labels and coordinates along the edges of a graph.

#include <cstddef>
#include <span>
#include <vector>

#include "constraints/memberships.hpp"
#include "data/labels.hpp"
#include "linalg/sparse.hpp"

namespace kwise {

/// Label propagation (Raghavan et al., 2007): in each sweep, each point takes its neighbours'
/// weighted majority. Points labelled -1 are filled in, by the nearest mean if no path leads to a
/// label.
Labeling propagate_labels(const Sparse& graph, const Matrix& points, std::vector<Label> labels,
                          std::size_t sweeps, ThreadPool& pool);

/// Steps of k-means in which a point only considers its neighbours' clusters, at a cost that does
/// not grow with k.
Labeling local_kmeans(const Sparse& graph, const Matrix& points, Labeling groups,
                      std::size_t steps);

/// For the first `count` points, the shares of their neighbours' votes.
Memberships neighbor_votes(const Sparse& graph, const Labeling& groups, std::size_t count);

/// Each point's expected position after some steps of the random walk, as in diffusion maps
/// (Coifman and Lafon, 2006). A community that the walk seldom leaves shrinks to a point. An
/// `order` of the points that keeps neighbours together keeps their rows in the cache.
Matrix diffused(const Sparse& graph, const Matrix& points, std::span<const std::size_t> order,
                std::size_t steps, ThreadPool& pool);

}  // namespace kwise
