#pragma once

#include <vector>

#include "methods/cluster/sample.hpp"
#include "preprocess/tails.hpp"

namespace kwise {

/// What one column is like, and whether it may tell groups apart.
struct ColumnProfile {
  LogShift log;
  /// After the logarithm. The spread of a constant column is 0.
  double mean = 0.0;
  double spread = 0.0;
  /// Before the logarithm: 3 for a Gaussian, less for a few groups, more for a long tail.
  double kurtosis = 3.0;
  /// Whether one value takes up a good share of it.
  bool is_discrete = false;
  bool has_valley = false;
  bool is_dependent = false;
  bool follows_answers = false;

  [[nodiscard]] bool is_relevant() const { return has_valley || is_dependent || follows_answers; }
};

/// Without `standardize` there are no logarithms.
std::vector<ColumnProfile> profile_columns(const Sample& sample, bool standardize);

}  // namespace kwise
