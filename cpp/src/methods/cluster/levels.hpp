#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "methods/cluster/sample.hpp"

namespace kwise {

/// The distinct values of a column, and how often each occurs.
struct Levels {
  std::vector<double> values;
  std::vector<std::size_t> counts;

  explicit Levels(std::span<const double> column);

  /// The spacing of the grid that the values lie on, or the least gap among a few levels; or else
  /// 0.
  [[nodiscard]] double step() const;
  [[nodiscard]] Dither dither() const;
  [[nodiscard]] double widest_gap() const;
  /// The level that occurs far more often than any other, such as the 0 of a zero-inflated column;
  /// or the number of levels if there is none.
  [[nodiscard]] std::size_t spike() const;
};

}  // namespace kwise
