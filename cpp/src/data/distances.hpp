#pragma once

#include <cmath>
#include <cstddef>

#include "data/checks.hpp"
#include "data/table.hpp"
#include "kernels/distances.hpp"

namespace kwise {

/// Calls visit(row, its exact squared distances to the centres) for all rows, in parallel.
/// Throws if a row is not finite.
template <class Visit>
void for_distances(const Table& table, const Matrix& centers, const Visit& visit) {
  const Padded padded_centers(centers);
  table.read_all(centers.rows * table.row_cost() / 4, [&](Block block, std::size_t first) {
    Matrix squares(block.rows, centers.rows);
    kernels::all_distances(block, padded_centers, squares.values.data());
    for (std::size_t i = 0; i < block.rows; ++i) {
      if (!std::isfinite(squares(i, 0))) require_finite(table.view(), {first + i, nullptr, 1});
      visit(first + i, squares.row(i));
    }
  });
}

}  // namespace kwise
