#pragma once

// Tests of whether a column can hold groups. Each of their matrices has one row per column.

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Whether the column's density has a valley that chance would hardly leave in any of `tests`
/// columns. Equal values count once.
bool has_valley(std::vector<double> column, std::size_t tests);

/// Whether each column depends on another, by Neyman's smooth test on the ranks (Kallenberg and
/// Ledwina, 1999), which sees rings and bends as well as slopes. `dequantized` breaks the ties of
/// `exact`. Two codings of one category do not count for each other.
std::vector<bool> dependent_columns(const Matrix& exact, const Matrix& dequantized,
                                    std::size_t tests, ThreadPool& pool);

}  // namespace kwise
