#pragma once

#include "data/labels.hpp"
#include "kwise/model.hpp"
#include "methods/cluster/sample.hpp"

namespace kwise {

/// The directions, in working units, along which the clusters are far apart for their width. This
/// is SubKMeans' eigen-update in the within-cluster metric. `rows` scales the eigenvalues.
Subspace discriminating_subspace(const Sample& sample, const Labeling& labels, double rows);

}  // namespace kwise
