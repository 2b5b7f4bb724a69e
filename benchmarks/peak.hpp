#pragma once

// Bare loops that show what one core can do with the instruction set that kwise runs.

#include <cstddef>
#include <span>

namespace kwise::peak {

/// Each returns how many multiply-adds it did.
double double_products(std::size_t rounds);
double short_products(std::size_t rounds);

double read(std::span<const double> values);

}  // namespace kwise::peak
