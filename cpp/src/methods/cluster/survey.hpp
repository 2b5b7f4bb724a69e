#pragma once

#include <cstddef>

#include "methods/cluster/search.hpp"

namespace kwise {

/// The start of a search: its points, the space in which their communities show the deepest dips,
/// and those communities as its hypotheses. While the points are too few for their clusters, it
/// draws more.
struct Survey {
  Search search;
  FeatureChoices choices;
  /// How many rows were drawn at random.
  std::size_t drawn = 0;
  /// Those of the heaviest community.
  double dips = 0.0;
  std::size_t k = 1;

  /// No other tree need be cut finer than this.
  [[nodiscard]] std::size_t most_k() const;
};

/// The features keep at least `fewest` rows distinct, if they can.
Survey survey_table(const Table& table, const Plan& plan, const Pairs& pairs, std::size_t fewest,
                    Random random);

/// The number of points that differ in these features; it stops counting at `enough`.
std::size_t distinct_points(const Sample& sample, const Features& features, std::size_t enough);

}  // namespace kwise
