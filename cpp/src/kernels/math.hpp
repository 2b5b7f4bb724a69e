#pragma once

#include <span>

namespace kwise::kernels {

/// In place, for positive, finite values.
void log_all(std::span<double> values);

/// In place, for values that are at most 0.
void exp_all(std::span<double> values);

}  // namespace kwise::kernels
