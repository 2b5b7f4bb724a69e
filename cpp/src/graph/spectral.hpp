#pragma once

#include <cstddef>

#include "linalg/sparse.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// n x count: the normalised graph's leading eigenvectors (Ng et al., 2001). They vary slowly along
/// chains of neighbours, so curved and stretched groups become compact there.
Matrix graph_coordinates(const Sparse& graph, std::size_t count, Random random, ThreadPool& pool);

/// The first columns, with each row scaled to unit length.
Matrix on_sphere(const Matrix& coordinates, std::size_t cols);

}  // namespace kwise
