// Fitting the model of missing cells.
#pragma once

#include "methods/cluster/cells.hpp"
#include "methods/cluster/sample.hpp"

namespace kwise {

/// For the search, to follow `steps`: a mixture of many small components, by stochastic
/// expectation-maximisation (Celeux and Diebolt, 1985). If no cell is missing it has one.
std::shared_ptr<const Transform> search_imputer(const Sample& sample, Steps steps);

/// For the model, to replace the imputer among `steps`: a component for each cell of the clusters.
std::shared_ptr<const Transform> cluster_imputer(const Sample& sample, Steps steps,
                                                 const ClusterCells& cells);

}  // namespace kwise
