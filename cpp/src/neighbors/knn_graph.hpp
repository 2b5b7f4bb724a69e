#pragma once

#include "linalg/sparse.hpp"

namespace kwise {

/// Symmetric links between each row and its ten nearest, weighted by the local scale of both
/// (Zelnik-Manor and Perona, 2004).
Sparse neighbour_graph(const Matrix& z, ThreadPool& pool);

}  // namespace kwise
