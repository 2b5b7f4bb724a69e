#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "data/table.hpp"

namespace kwise {

/// Equal rows have equal hashes.
std::uint64_t hash_row(const double* row, std::size_t cols);

/// The rows in a scrambled order that follows from their values alone, and not their positions.
std::vector<std::size_t> order_by_content(const Table& table);

/// The number of distinct rows of positive weight; it stops counting at `enough`.
std::size_t count_distinct(const Table& table, std::size_t enough);

}  // namespace kwise
