#pragma once

#include <cstddef>
#include <vector>

#include "data/labels.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Gathers rows into at most `count` groups of similar ones, by k-means on their coordinates.
Labeling group_rows(const Matrix& coordinates, std::size_t count, Random random, ThreadPool& pool);

}  // namespace kwise
