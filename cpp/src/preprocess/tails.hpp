#pragma once

#include <vector>

namespace kwise {

/// See `signed_log_step`.
struct LogShift {
  double offset = 0.0;
  double slope = 0.0;
};

/// The logarithm under which a skewed column looks most like a few equally wide groups, if any does
/// so better than the column as it is. Skew that comes from one distant group is thus left alone.
LogShift choose_log_shift(std::vector<double> column);

}  // namespace kwise
