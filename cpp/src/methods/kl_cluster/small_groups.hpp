#pragma once

#include <cstddef>
#include <vector>

#include "methods/kl_cluster/log.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Gathers the rows that are not empty into at most `count` groups of similar rows, by k-means on
/// dense coordinates. Empty rows get -1.
std::vector<Label> group_rows(const Sparse& histograms, const Matrix& coordinates,
                              std::size_t count, Random random, ThreadPool& pool);

}  // namespace kwise
