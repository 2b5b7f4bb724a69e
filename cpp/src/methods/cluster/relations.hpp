// Which columns depend on each other, and which merely repeat each other.
#pragma once

#include <span>

#include "methods/cluster/column_profile.hpp"

namespace kwise {

/// Sets the dependence and the multiplicities among some columns, out of `tests` in all. The
/// matrices have a row per column. What a column repeats of another does not count as dependence.
void relate_columns(std::span<ColumnProfile> profiles, const Matrix& exact,
                    const Matrix& dequantized, std::size_t tests, ThreadPool& pool);

/// If no other column is relevant, categories that repeat each other are the groups, and count in
/// full.
void count_repeats(std::span<ColumnProfile> profiles, const Schema& schema);

}  // namespace kwise
