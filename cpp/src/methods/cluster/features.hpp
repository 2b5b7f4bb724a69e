#pragma once

#include <cstddef>
#include <vector>

#include "kwise/cluster.hpp"
#include "methods/cluster/sample.hpp"

namespace kwise {

/// One way to turn rows into the features that are clustered.
struct Features {
  Transforms steps;
  /// After this many steps the columns are on one scale, and none has been dropped.
  std::size_t scaled_steps = 0;
  /// How many nats of dips it is given as a head start over the other ways.
  double head_start = 0.0;
};

struct FeatureChoices {
  /// The first has all columns that could matter.
  std::vector<Features> ways;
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

/// Unless `keep_all`, it drops discrete columns that are unrelated to all else. The metric is not
/// `automatic`.
FeatureChoices fit_features(const Sample& sample, const ClusterOptions& options, bool keep_all);

}  // namespace kwise
