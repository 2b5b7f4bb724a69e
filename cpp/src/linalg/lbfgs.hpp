#pragma once

#include <functional>
#include <span>
#include <vector>

namespace kwise {

/// Returns the value at a point, and writes the gradient there.
using Objective = std::function<double(std::span<const double> point, std::span<double> gradient)>;

/// A local minimum, by at most `steps` of limited-memory BFGS (Liu and Nocedal, 1989).
std::vector<double> minimize(const Objective& objective, std::vector<double> start,
                             std::size_t steps);

}  // namespace kwise
