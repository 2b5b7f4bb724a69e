#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/labels.hpp"
#include "linalg/sparse.hpp"
#include "methods/kl_cluster/tree.hpp"

namespace kwise {

/// The number of clusters left when no distance is under the threshold.
std::size_t clusters_at(const std::vector<Merge>& merges, double threshold);

/// The number of clusters whose cut explains the rows best, once the cost of saying which row goes
/// where is paid. That cost is what keeps one homogeneous crowd from being split.
std::size_t best_cut(const Sparse& histograms, std::span<const Label> leaves,
                     const std::vector<Merge>& merges, Profile profile, ThreadPool& pool);

}  // namespace kwise
