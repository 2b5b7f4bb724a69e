#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kwise/cluster.hpp"
#include "methods/cluster/column_profile.hpp"

namespace kwise {

/// One way to turn rows into the features that are clustered.
struct Features {
  Transforms steps;
  /// After this many steps the columns are complete and on one scale, and none has been dropped.
  std::size_t scaled_steps = 0;
  /// The principal axes there, as rows, if they have been found.
  Matrix axes;
  /// What a length of 1 there is in working units, if the columns share their units.
  double unit = 1.0;
  /// How many nats of dips it is given as a head start over the other ways.
  double head_start = 0.0;
  /// And how many more if its own dips are clear.
  double if_clear = 0.0;
};

struct FeatureChoices {
  /// The first has all columns that could matter. Beside `mixed`, they have only the continuous
  /// ones, and may be none.
  std::vector<Features> ways;
  /// If nominal columns are a good part of those that matter: all columns.
  std::optional<Features> mixed;
  std::vector<ColumnProfile> columns;
  /// Whether many columns have a long tail, any has a valley, and any depends on another.
  bool is_skewed = false;
  bool has_valleys = false;
  bool has_dependence = false;
  /// Whether most have long tails or few values, as neither Gaussian nor uniform noise has.
  bool is_irregular = false;
  /// Whether all that vary are discrete, and irrelevant.
  bool only_categories = false;
};

/// The points that principal axes are fitted to. Their copy stays well below the table's size.
std::vector<std::size_t> axis_points(const Sample& sample);

/// Unless `keep_all`, it drops discrete columns that are unrelated to all else. It sets how far the
/// sample's flags are dequantised.
FeatureChoices fit_features(Sample& sample, bool keep_all);

}  // namespace kwise
