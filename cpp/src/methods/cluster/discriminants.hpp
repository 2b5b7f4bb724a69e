#pragma once

#include "data/labels.hpp"
#include "kwise/model.hpp"
#include "methods/cluster/features.hpp"

namespace kwise {

/// The directions, among the scaled columns, along which the clusters are far apart for their
/// width. This is SubKMeans' eigen-update in the within-cluster metric. `rows` scales the
/// eigenvalues.
Subspace discriminating_subspace(const Sample& sample, const Features& features,
                                 const Labeling& labels, double rows);

}  // namespace kwise
