#include "neighbors/knn_graph.hpp"

#include <algorithm>
#include <cmath>

#include "data/distances.hpp"
#include "runtime/top_k.hpp"

namespace kwise {

constexpr std::size_t kNeighbours = 10;

Sparse neighbour_graph(const Matrix& z, ThreadPool& pool) {
  const std::size_t n = z.rows;
  const std::size_t count = std::min(kNeighbours, n - 1);
  std::vector nearest(n, TopK<std::pair<double, std::uint32_t>>(count));
  for_distances(Table(z, pool), z, [&](std::size_t row, std::span<const double> squares) {
    // Rows are sorted along a projection, so going round from this one meets near rows early.
    for (std::size_t step = 1; step < n; ++step) {
      const std::size_t other = row + step - (row + step < n ? 0 : n);
      nearest[row].offer({squares[other], static_cast<std::uint32_t>(other)});
    }
  });
  const auto scale = [&](std::size_t row) {
    return std::sqrt(nearest[row].items()[count * 2 / 3].first) + 1e-100;
  };
  return sort_into_rows(n, n, [&](const auto& put) {
    for (std::uint32_t row = 0; row < n; ++row) {
      for (const auto& [square, other] : nearest[row].items()) {
        const double weight = std::exp(-std::min(square / (scale(row) * scale(other)), 20.0));
        put(row, other, weight);
        put(other, row, weight);
      }
    }
  });
}

}  // namespace kwise
