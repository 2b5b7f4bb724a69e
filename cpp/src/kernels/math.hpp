#pragma once

#include <span>

namespace kwise::kernels {

/// In place, for positive, finite values.
void log_all(std::span<double> values);

/// In place, for values that are at most 0.
void exp_all(std::span<double> values);

/// A null `weights` means that all are 1.
float weighted_sum(std::span<const float> values, const float* weights);

}  // namespace kwise::kernels
