#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// Per-column statistics of a table or of a block of its rows.
struct ColumnSummary {
  /// The total weight of the rows: their number, unless they are weighted.
  double weight = 0.0;
  /// The weight of the cells that are not missing. The rest are of those cells, or 0 if none.
  std::vector<double> observed;
  std::vector<double> minimum;
  std::vector<double> maximum;
  std::vector<double> mean;
  /// The standard deviation, dividing by `observed`.
  std::vector<double> spread;
  Scalar scalar = Scalar::float64;
};

}  // namespace kwise
