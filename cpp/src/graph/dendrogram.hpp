#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/labels.hpp"
#include "graph/agglomerate.hpp"

namespace kwise {

/// The groups that some merges make of n leaves.
Labeling merged_groups(std::size_t n, std::span<const Pair> merges);

/// Cuts a whole tree into k clusters, or as many as it has. A branch of fewer than `least_size`
/// leaves is no cluster: above the cut, its leaves get the label -1.
std::vector<Label> cut_tree(const Merges& tree, std::size_t k, std::size_t least_size = 1);

/// The leaves of a whole tree, such that every branch is a run, with its larger child first.
std::vector<std::size_t> leaf_order(const Merges& tree);

/// A whole tree in SciPy's format. The heights only count the merges.
Matrix linkage_matrix_of(const Merges& tree);

}  // namespace kwise
