#pragma once

#include <cstddef>
#include <vector>

#include "kwise/kl_cluster.hpp"
#include "methods/kl_cluster/smoothing.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Groups are named by their lowest leaf, so `second` joins `first`, which is lower.
struct Merge {
  std::size_t first = 0;
  std::size_t second = 0;
  double height = 0.0;
};

/// Merges the closest two groups and pools their counts, until one is left. Ties go to the lowest
/// pair. `counts` has one histogram per leaf.
std::vector<Merge> merge_tree(Matrix counts, const Smoothing& smoothing, Linkage linkage,
                              ThreadPool& pool);

Matrix to_linkage_matrix(const std::vector<Merge>& merges);

}  // namespace kwise
