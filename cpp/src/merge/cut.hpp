#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "merge/tree.hpp"

namespace kwise {

/// How many rows have each of the k labels.
std::vector<std::size_t> label_sizes(std::span<const Label> labels, std::size_t k);

/// Renumbers k labels from the largest cluster down, leaving out empty ones. Returns how many are
/// left.
std::size_t number_by_size(std::vector<Label>& labels, std::size_t k);

/// The number of clusters left when no distance is under the threshold.
std::size_t clusters_at(const std::vector<Merge>& merges, double threshold);

/// The number of clusters whose cut explains the rows best, once the cost of saying which row goes
/// where is paid. That cost is what keeps one homogeneous crowd from being split.
std::size_t best_cut(const Sparse& histograms, std::span<const Label> leaves,
                     const std::vector<Merge>& merges, Profile profile, Team& team);

}  // namespace kwise
