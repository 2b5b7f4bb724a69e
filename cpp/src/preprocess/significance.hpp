#pragma once

#include <cstddef>

namespace kwise {

/// The size that a Pearson correlation of n rows must exceed for a two-sided p under 0.05.
double critical_correlation(std::size_t n);

}  // namespace kwise
