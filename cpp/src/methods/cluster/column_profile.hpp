#pragma once

#include <vector>

#include "methods/cluster/sample.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/tails.hpp"

namespace kwise {

/// One value of a category, or of a number that has few.
struct LevelProfile {
  double share = 0.0;
  /// How many columns have a level that marks the same rows, and whether an earlier one does.
  double multiplicity = 1.0;
  bool is_echo = false;
};

/// What one column is like, and whether it may tell groups apart.
struct ColumnProfile {
  LogShift log;
  /// After the logarithm. The spread of a constant column is 0.
  double mean = 0.0;
  double spread = 0.0;
  /// Before the logarithm: 3 for a Gaussian, less for a few groups, more for a long tail.
  double kurtosis = 3.0;
  /// The share of its cells that are not missing.
  double observed = 0.0;
  /// The caller's weight; and how many columns say the same, itself included.
  double weight = 1.0;
  double multiplicity = 1.0;
  /// The ascending values of a category or of a number that has few, and what each is like.
  std::vector<double> codes;
  std::vector<LevelProfile> levels;
  /// Whether it is a category or a flag, whose values have no order to speak of.
  bool is_nominal = false;
  /// Whether one value takes up a good share of it.
  bool is_discrete = false;
  bool has_valley = false;
  bool is_dependent = false;
  /// If it is nominal: the most that it tells of another such column that it depends on, in nats.
  double shared_information = 0.0;
  /// How well it goes with the answers, as a standard score.
  double answer_score = 0.0;

  [[nodiscard]] bool is_relevant() const {
    return has_valley || is_dependent || answer_score > tuning::kFollowsAnswers ||
           (weight > 1 && spread > 0);
  }
};

/// Without `standardize` there are no logarithms.
std::vector<ColumnProfile> profile_columns(const Sample& sample, bool standardize);

}  // namespace kwise
