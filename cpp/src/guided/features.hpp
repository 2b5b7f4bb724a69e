#pragma once

#include <cstddef>

#include "guided/sample.hpp"
#include "kwise/classifier.hpp"

namespace kwise {

/// A table with more columns is cut to this many principal components.
constexpr std::size_t kMostFeatures = 32;

struct Features {
  FeatureMap map;
  /// Whether many columns have a long tail, and whether any has a gap beyond doubt.
  bool is_skewed = false;
  bool has_gaps = false;
};

Features fit_features(const Sample& sample, bool standardize, Team& team);

/// Applies a feature map to blocks of rows.
class Featurizer {
 public:
  explicit Featurizer(const FeatureMap& map) : map_(&map), axes_(map.axes) {}
  Padded operator()(Block rows) const;

 private:
  const FeatureMap* map_;
  Padded axes_;
};

}  // namespace kwise
