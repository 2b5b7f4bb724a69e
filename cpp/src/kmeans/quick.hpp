#pragma once

#include <cstddef>

#include "data/distinct.hpp"
#include "kmeans/fit.hpp"
#include "kmeans/plus_plus.hpp"

namespace kwise {

/// k-means on a small matrix, into k clusters or as many as it has distinct rows.
inline Fit quick_kmeans(const Matrix& points, std::size_t k, std::size_t restarts, Random random,
                        ThreadPool& pool, std::size_t max_iter = 30) {
  const Table table(points, pool);
  const QuantizedRows quantized(table);
  const std::size_t count = count_distinct(table, k);
  const LoopRule rule{.max_iter = max_iter, .max_changed = points.rows / 500};
  return cheapest_fit(quantized, restarts, rule, [&](std::size_t restart) {
    return plus_plus_seeds(quantized, count, random.stream(restart));
  });
}

}  // namespace kwise
