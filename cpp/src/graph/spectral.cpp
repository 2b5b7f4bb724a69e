#include "graph/spectral.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "runtime/order.hpp"

namespace kwise {
Matrix graph_coordinates(const Sparse& graph, std::size_t count, Random random, ThreadPool& pool) {
  const std::size_t n = graph.rows();
  // A little extra degree keeps a few loosely linked rows from claiming an eigenvector.
  const double extra = 0.01 * sum_of(graph.values) / static_cast<double>(n);
  std::vector<double> factors(n);
  for (std::size_t i = 0; i < n; ++i) factors[i] = 1 / std::sqrt(graph.row_sum(i) + extra);
  Sparse a = graph;
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t e = a.starts[i]; e < a.starts[i + 1]; ++e)
      a.values[e] *= factors[i] * factors[a.columns[e]];
  }

  return leading_eigenpairs([&](const Matrix& block) { return product(a, block, pool); },
                            random_block(n, std::min(padded(count + 6), n), random),
                            {.count = count, .tolerance = 1e-3, .max_rounds = 6, .lowest = -1},
                            pool)
      .vectors;
}

Matrix on_sphere(const Matrix& coordinates, std::size_t cols) {
  return unit_rows(first_columns(coordinates, cols));
}

}  // namespace kwise
