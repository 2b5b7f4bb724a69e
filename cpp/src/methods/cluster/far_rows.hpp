#pragma once

// Rows that lie apart from the rest: lone ones, scattered ones, and small groups.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "kmeans/costliest.hpp"
#include "methods/cluster/sample.hpp"
#include "methods/cluster/tuning.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// More far rows than this may be a cluster.
constexpr std::size_t kMostLoneRows = 2;

/// The points that are far from all the rest, in one column or overall.
std::vector<bool> lone_points(const Sample& sample);

/// The points whose neighbours are far for this table, unless they are a group in a place of its
/// own.
std::vector<bool> scattered_points(const Matrix& z, const NeighborGraph& graph, ThreadPool& pool);

// To find small groups that a sample misses: fit centroids to some rows, take the table's rows that
// are farthest from them, and keep those that are a group in a place of its own.

inline std::size_t probe_rows(std::size_t cols) {
  return std::clamp<std::size_t>((std::size_t{1} << 20U) / cols, 100, tuning::kCorePoints);
}
inline std::size_t far_row_count(std::size_t cols) {
  return std::clamp<std::size_t>((std::size_t{1} << 17U) / cols, 20, tuning::kFarRows);
}
Matrix far_row_centroids(const Matrix& some, ThreadPool& pool);
/// Positions in `far`.
std::vector<std::size_t> rare_rows(const std::vector<CostlyRow>& far, const Matrix& some,
                                   const Matrix& centroids, ThreadPool& pool);

}  // namespace kwise
