#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// Per-column statistics of a table or of a block of its rows.
struct ColumnSummary {
  /// The total weight of the rows: their number, unless they are weighted.
  double weight = 0.0;
  std::vector<double> minimum;
  std::vector<double> maximum;
  std::vector<double> mean;
  /// The standard deviation, dividing by `weight`.
  std::vector<double> spread;
  Scalar scalar = Scalar::float64;
};

}  // namespace kwise
