#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kernels/padded.hpp"
#include "kwise/matrix.hpp"

namespace kwise {

/// Student's t components (Peel and McLachlan, 2000). Several may make up one cluster.
struct Mixture {
  /// C x r.
  Matrix means;
  /// Upper triangular r x r Cholesky factors W of the precision, one below the other: one for all
  /// components, or one each. |(x - mean) W| is the Mahalanobis distance.
  Matrix precision_factors;
  /// ln(weight x det W) of each component.
  std::vector<double> log_weights;
  std::vector<Label> clusters;
  /// Cluster probabilities are raised to this power, which is fitted to the pairs.
  double inverse_temperature = 1.0;
  /// Heavy tails keep a stray row from being certain.
  double degrees_of_freedom = 7.0;
};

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

/// `responsibilities` is n x C: how much each row belongs to each component. `weights` has a mean
/// of 1.
MixtureFit fit_mixture(Block z, const Matrix& responsibilities, std::span<const double> weights,
                       Shape shape);

/// n x C: ln(weight x density) up to a constant.
Matrix log_densities(const Mixture& mixture, Block z);

}  // namespace kwise
