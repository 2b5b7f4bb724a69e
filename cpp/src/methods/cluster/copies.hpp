#pragma once

#include <cstddef>
#include <vector>

#include "methods/cluster/sample.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// The points of each distinct row.
std::vector<std::vector<std::size_t>> copies_of(const Sample& sample);

/// Sets the dithers, and drops the copies that do not count. Their answers go to those that do.
void drop_copies(Sample& sample);

/// If most points have copies that differ only by a trace of noise, all but the first of each set.
std::vector<bool> near_copies(const NeighborGraph& graph);

}  // namespace kwise
