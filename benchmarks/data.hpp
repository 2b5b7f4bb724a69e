#pragma once

#include <cstdint>
#include <vector>

#include "kwise/kwise.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Unit Gaussians, each moved along a column of its own.
struct Data {
  Matrix x;
  std::vector<Label> y;
  std::vector<std::uint32_t> rows;
  std::vector<std::uint32_t> items;

  Data(std::size_t n, std::size_t d, std::size_t k = 5) : x(n, d), y(n) {
    Random random(1);
    for (std::size_t i = 0; i < n; ++i) {
      y[i] = static_cast<Label>(i % k);
      for (std::size_t j = 0; j < d; ++j) x(i, j) = random.normal() + (j == i % k ? 5 : 0);
    }
  }

  RatingLog log() {
    for (std::size_t cell = rows.size(); cell < x.values.size(); ++cell) {
      rows.push_back(static_cast<std::uint32_t>(cell / x.cols));
      items.push_back(static_cast<std::uint32_t>(cell % x.cols));
    }
    return {x.rows, x.cols, rows, items, x.values};
  }
};

}  // namespace kwise
