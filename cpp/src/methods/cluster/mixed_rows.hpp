#pragma once

#include "methods/cluster/column_profile.hpp"
#include "mixture/latent_classes.hpp"

namespace kwise {

/// The points as latent classes see them, with their holes. A level that repeats an earlier
/// column's is a missing cell.
MixedRows mixed_rows(const Sample& sample, const std::vector<ColumnProfile>& columns);

}  // namespace kwise
