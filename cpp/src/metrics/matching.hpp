#pragma once

#include <span>
#include <vector>

#include "kwise/pairs.hpp"

namespace kwise {

/// An order of k clusters in which each stands at its earlier number, as far as it can. The largest
/// overlaps are matched first, and the other clusters fill the free places from the largest down.
std::vector<std::size_t> matched_order(std::span<const Label> labels, std::size_t k,
                                       const FixedLabels& earlier);

}  // namespace kwise
