#pragma once

#include <cstddef>

#include "seeding/plus_plus.hpp"
#include "subkmeans/fit.hpp"
#include "table/distinct.hpp"

namespace kwise {

/// k-means on a small matrix, into k clusters or as many as it has distinct rows.
inline Fit quick_kmeans(const Matrix& points, std::size_t k, std::size_t restarts, Random random,
                        Team& team) {
  const Table table(points, team);
  const Sketch sketch(table);
  const std::size_t count = count_distinct(table, k);
  const LoopRule rule{.max_iter = 30, .max_changed = points.rows / 500};
  return cheapest_fit(sketch, restarts, rule, [&](std::size_t restart) {
    return plus_plus_seeds(sketch, count, random.stream(restart));
  });
}

}  // namespace kwise
