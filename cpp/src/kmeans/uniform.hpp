#pragma once

#include <cstddef>
#include <vector>

#include "data/table.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// `count` different positions below n, in ascending order; all of them if there are no more.
std::vector<std::size_t> random_positions(std::size_t n, std::size_t count, Random random);

/// k different rows of positive weight.
Matrix random_seeds(const Table& table, std::size_t k, Random random);

}  // namespace kwise
