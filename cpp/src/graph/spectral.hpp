#pragma once

#include <cstddef>
#include <span>

#include "linalg/sparse.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// n x count: the normalised graph's leading eigenvectors. They vary slowly along chains of
/// neighbours, so curved and stretched groups become compact there.
Matrix graph_coordinates(const Sparse& graph, std::size_t count, Random random, ThreadPool& pool);

/// The first columns, with each row scaled to unit length.
Matrix on_sphere(const Matrix& coordinates, std::size_t cols);

/// The largest share of a cluster's link weight that leads to other clusters.
double worst_conductance(const Sparse& graph, std::span<const Label> labels, std::size_t k);

}  // namespace kwise
