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

/// The first of each distinct row of positive weight; it stops at `enough`.
std::vector<std::size_t> distinct_rows(const Table& table, std::size_t enough);

inline std::size_t count_distinct(const Table& table, std::size_t enough) {
  return distinct_rows(table, enough).size();
}

}  // namespace kwise
