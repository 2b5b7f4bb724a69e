#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kernels/padded.hpp"
#include "kwise/classifier.hpp"

namespace kwise {

/// How the components' covariances are estimated.
struct Shape {
  /// 0 gives all components the pooled covariance. Otherwise each has its own, drawn towards the
  /// pooled one with the weight of this many rows per feature.
  double pooling = 0.0;
  /// This share of the mean variance is added in every direction.
  double ridge = 0.02;
};

/// A mixture, and each row's log density under each component when that row is left out of the fit.
struct MixtureFit {
  Mixture mixture;
  Matrix left_out;
};

/// `shares` is n x C: how much each row belongs to each component. `weights` has a mean of 1.
MixtureFit fit_mixture(Block z, const Matrix& shares, std::span<const double> weights, Shape shape);

/// n x C: ln(weight x density) up to a constant.
Matrix log_densities(const Mixture& mixture, Block z);

}  // namespace kwise
