#pragma once

#include <cstddef>
#include <vector>

#include "data/table.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// More far rows than this may be a cluster.
constexpr std::size_t kMostLoneRows = 2;

/// The rows that are not far from all the rest, in one column or overall.
std::vector<std::size_t> usual_rows(const Matrix& values, ThreadPool& pool);

/// Rows of the table that lie far beyond the sample, past a gap: a small group that it missed.
std::vector<std::size_t> missed_rows(const Table& table, const Matrix& sample, Random random);

}  // namespace kwise
