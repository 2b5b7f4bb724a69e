#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "data/table.hpp"

namespace kwise {

/// Calls visit(block, first row) with x1, x1^2, ..., x2, ... less `offsets`, for the given rows.
template <class Visit>
void read_powers(const Table& table, Range rows, std::size_t degree,
                 std::span<const double> offsets, const Visit& visit) {
  constexpr std::size_t kBatch = 64;
  Padded powers(std::min(kBatch, rows.size()), offsets.size());
  for (std::size_t first = rows.begin; first < rows.end; first += kBatch) {
    const std::size_t count = std::min(kBatch, rows.end - first);
    table.pool().checkpoint();
    table.read({first, nullptr, count}, [&](Block block, std::size_t at) {
      for (std::size_t i = 0; i < block.rows; ++i) {
        const double* x = block.row(i);
        double* out = powers.row(at + i).data();
        if (degree == 2) {  // The usual degree, in a loop that the compiler can vectorise.
          for (std::size_t j = 0; j < block.cols; ++j) {
            out[2 * j] = x[j] - offsets[2 * j];
            out[(2 * j) + 1] = (x[j] * x[j]) - offsets[(2 * j) + 1];
          }
          continue;
        }
        for (std::size_t j = 0, a = 0; j < block.cols; ++j) {
          double power = 1;
          for (std::size_t p = 0; p < degree; ++p, ++a) out[a] = (power *= x[j]) - offsets[a];
        }
      }
    });
    visit(powers.block().slice(0, count), first);
  }
}

}  // namespace kwise
