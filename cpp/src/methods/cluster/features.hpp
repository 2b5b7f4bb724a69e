#pragma once

#include <cstddef>

#include "methods/cluster/sample.hpp"
#include "preprocess/transform.hpp"

namespace kwise {

/// A table with more columns is cut to this many principal components.
constexpr std::size_t kMostFeatures = 32;

struct Features {
  Transforms steps;
  /// Whether many columns have a long tail, and whether any has a gap beyond doubt.
  bool is_skewed = false;
  bool has_gaps = false;
};

Features fit_features(const Sample& sample, bool standardize, ThreadPool& pool);

}  // namespace kwise
