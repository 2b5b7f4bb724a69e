#pragma once

#include <memory>
#include <vector>

#include "preprocess/transform.hpp"

namespace kwise {

/// The place of each level of a category, in one or more columns.
struct LevelVectors {
  std::size_t column = 0;
  /// Ascending. There may be none, for a category that is ignored.
  std::vector<double> codes;
  Matrix vectors;
  /// `draw` spreads each coordinate over this width.
  double dither = 0.0;
};

/// Replaces each category by its level's vector, or by NaNs if the level is missing or unknown. The
/// categories' columns ascend.
std::shared_ptr<const Transform> category_step(std::size_t inputs,
                                               std::vector<LevelVectors> categories);
std::shared_ptr<const Transform> read_category_step(const Reader& field);

}  // namespace kwise
