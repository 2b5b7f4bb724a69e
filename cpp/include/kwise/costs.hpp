#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// How the rows lie around their anchors, in working units.
struct Costs {
  /// Each cluster's weighted sum of squared distances, and its number of rows.
  std::vector<double> sums;
  std::vector<std::size_t> sizes;
  /// Each cluster's nearest row, and that row's squared distance.
  std::vector<std::size_t> nearest_rows;
  std::vector<double> nearest_squares;
  /// The squared distances of some evenly spaced rows, with their labels.
  std::vector<double> sample_squares;
  std::vector<Label> sample_labels;

  Costs() = default;
  explicit Costs(std::size_t k);
  [[nodiscard]] double total() const;
  /// Takes in the costs of later rows.
  void operator+=(const Costs& later);
};

}  // namespace kwise
