#pragma once

#include <cstddef>
#include <vector>

#include "methods/cluster/search.hpp"
#include "mixture/t_mixture.hpp"
#include "model/parts.hpp"

namespace kwise {

/// What labels the features of any row: a mixture on their first columns, or else labelled
/// prototypes.
struct Labeler {
  Mixture mixture;
  Matrix prototypes;
  std::vector<Label> clusters;
  double variance = 0.0;

  /// Follows the transforms that give the features. Cluster c is called numbers[c].
  [[nodiscard]] Classifier after(Transforms transforms, const std::vector<Label>& numbers) const;
  [[nodiscard]] std::vector<Label> on_features(const Matrix& z, std::size_t k,
                                               ThreadPool& pool) const;
};

/// Of mixtures and prototypes of a few sizes, the one that best predicts the labels when each point
/// is left out, so that it does not simply memorise the paired rows. It leaves no cluster empty.
Labeler distill(const Search& search, const Labeling& labels, const Matrix& exact_z, Random random);

}  // namespace kwise
