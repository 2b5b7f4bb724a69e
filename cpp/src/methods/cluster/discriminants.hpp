#pragma once

#include <cstddef>
#include <vector>

#include "kwise/model.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// The directions, in working units, along which the clusters are far apart for their width. This
/// is SubKMeans' eigen-update in the within-cluster metric. `rows` scales the eigenvalues.
Subspace discriminating_subspace(const Matrix& values, const std::vector<Label>& labels,
                                 std::size_t k, double rows, ThreadPool& pool);

}  // namespace kwise
