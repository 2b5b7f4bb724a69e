#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// Labels that replace the model's at some rows, given in ascending order.
struct FixedLabels {
  std::vector<std::size_t> rows;
  std::vector<Label> labels;
};

}  // namespace kwise
