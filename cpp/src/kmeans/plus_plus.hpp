#pragma once

#include <cstddef>

#include "data/quantized_rows.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Greedy k-means++ (Arthur and Vassilvitskii, 2007): for each seed, draws 2 + ln k rows in
/// proportion to their cost, and keeps the one that lowers the total cost most.
///
/// On a large table it works on a sample that is itself drawn by cost, and drawn again as the cost
/// falls. So it needs a few passes and not k, and still finds a small group that costs much.
Matrix plus_plus_seeds(const QuantizedRows& quantized, std::size_t k, Random random);

}  // namespace kwise
