#pragma once

#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// A row with a high cost under some assignment, in working units.
struct CostlyRow {
  double cost = 0.0;
  double weight = 1.0;
  Label label = 0;
  std::vector<double> values;
};

}  // namespace kwise
