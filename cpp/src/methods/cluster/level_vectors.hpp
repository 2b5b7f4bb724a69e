#pragma once

#include <vector>

#include "methods/cluster/column_profile.hpp"
#include "preprocess/category_step.hpp"

namespace kwise {

/// How far apart two levels of a nominal column are put, so that it weighs as much as one z-scored
/// number, however many levels it has. A flag that is seldom raised weighs less.
double mismatch_distance(const ColumnProfile& column);

/// A place for the levels of each category. A few levels are all equally far apart; many are placed
/// by the rows that have them. `numbers` are the steps that z-score the other columns. `dither` is
/// a share of the distance between levels.
std::vector<LevelVectors> level_vectors(const Sample& sample,
                                        const std::vector<ColumnProfile>& columns, Steps numbers,
                                        double dither);

}  // namespace kwise
