#pragma once

#include <span>
#include <vector>

#include "runtime/thread_pool.hpp"

namespace kwise {

/// See `signed_log_step`.
struct LogShift {
  double offset = 0.0;
  double slope = 0.0;
};

/// The logarithm under which a skewed column looks most like a few equally wide groups, if any does
/// so better than the column as it is. Skew that comes from one distant group is thus left alone.
LogShift choose_log_shift(std::vector<double> column);

/// The column after its logarithm, if it has one.
std::vector<double> after_log_shift(std::span<const double> column, LogShift log, ThreadPool& pool);

}  // namespace kwise
