#pragma once

#include <span>

#include "kwise/cops.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// COPS on rows that stand for `counts` equal rows each, or for one if there are no counts.
Cops cops(const MatrixView& x, std::span<const double> counts, ThreadPool& pool);

}  // namespace kwise
