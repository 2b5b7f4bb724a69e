#pragma once

#include <cstddef>
#include <vector>

#include "runtime/random.hpp"
#include "table/sketch.hpp"

namespace kwise {

/// Greedy k-means++: for each seed, draws 2 + ln k rows in proportion to their cost, and keeps the
/// one that lowers the total cost most.
Matrix plus_plus_seeds(const Sketch& sketch, std::size_t k, Random random);

/// `count` different positions below n, in ascending order; all of them if there are no more.
std::vector<std::size_t> random_positions(std::size_t n, std::size_t count, Random random);

/// k different rows of positive weight.
Matrix random_seeds(const Table& table, std::size_t k, Random random);

}  // namespace kwise
