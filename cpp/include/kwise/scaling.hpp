#pragma once

#include <vector>

namespace kwise {

/// The map from a table's numbers to the working units of a fit: (x - shift) * scale.
struct Scaling {
  std::vector<double> shift;
  std::vector<double> scale;
  /// The length of one working unit in the space that is clustered.
  double unit = 1.0;
};

}  // namespace kwise
