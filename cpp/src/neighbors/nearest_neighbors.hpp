#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

struct Neighbor {
  double distance = 0.0;
  std::uint32_t point = 0;
  auto operator<=>(const Neighbor&) const = default;
};

/// Each point's nearest other points, nearest first.
struct Neighbors {
  std::size_t points = 0;
  std::size_t count = 0;
  std::vector<Neighbor> all;

  [[nodiscard]] std::span<const Neighbor> of(std::size_t point) const {
    return std::span(all).subspan(point * count, count);
  }
};

/// `count` neighbours, or all other points if there are fewer, through an inverted file (Sivic and
/// Zisserman, 2003): a point searches the k-means cells nearest to it, and skips those whose border
/// is farther than its neighbours so far. It is exact up to about 3,000 points, and in a few
/// columns. The points are screened as 16-bit codes, and the distances that it returns are exact.
Neighbors nearest_neighbors(const Matrix& points, std::size_t count, ThreadPool& pool);

}  // namespace kwise
