#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

struct Edge {
  double length = 0.0;
  std::size_t first = 0;
  std::size_t second = 0;
};

/// The minimum spanning tree under the Chebyshev distance, shortest edge first.
std::vector<Edge> spanning_tree(const Matrix& points, ThreadPool& pool);

}  // namespace kwise
