#pragma once

#include "methods/cluster/cells.hpp"
#include "methods/cluster/features.hpp"
#include "model/parts.hpp"

namespace kwise {

/// A ball around each cell, where the columns are on one scale and none has been dropped. The radii
/// come from the points alone, so scattered rows widen none. `steps` counts those of the features.
OutlierRule fit_outlier_rule(const Sample& sample, const Features& features,
                             const ClusterCells& cells);

}  // namespace kwise
