#include "methods/cluster/discriminants.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kmeans/subspace.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/steps.hpp"

namespace kwise {

Subspace discriminating_subspace(const Sample& sample, const Features& features,
                                 const Labeling& labels, double rows) {
  ThreadPool& pool = sample.pool();
  Transforms steps = features.steps;
  steps.resize(features.scaled_steps);
  const std::size_t d = steps.back()->outputs();
  if (labels.k() == 1) return {Matrix(0, d), {}};
  constexpr std::size_t kAxes = 2 * tuning::kMixtureFeatures;
  Matrix axes = first_rows(features.axes, std::min(features.axes.rows, kAxes));
  if (axes.empty()) {
    Matrix some = sample.transformed(axis_points(sample), steps, true);
    const std::vector<double> mean = column_means(some);
    axes = leading_axes(shifted(std::move(some), mean, -1), kAxes, pool).vectors;
  }
  if (axes.rows == 0) return {Matrix(0, d), {}};
  steps.push_back(linear_step(transposed(axes)));
  Matrix z = sample.transformed(steps, true);

  const Matrix means = label_means(z, labels.labels, labels.k());
  const auto n = static_cast<double>(z.rows);
  for (std::size_t i = 0; i < z.rows; ++i) {
    for (std::size_t j = 0; j < z.cols; ++j)
      z(i, j) = (z(i, j) - means(labels[i], j)) / std::sqrt(n);
  }
  Matrix covariance = cross_products(z, pool);
  add_ridge(covariance, 0.1, 1e-20);
  const Matrix factor = precision_cholesky(covariance);
  std::vector<double> sizes;
  sizes.reserve(labels.k());
  for (const std::size_t size : labels.sizes) sizes.push_back(static_cast<double>(size) * rows / n);

  Subspace found = clustered_subspace({product(means, factor), sizes}, labels.k());
  const Matrix directions = product(product(found.components, transposed(factor)), axes);
  found.components = orthonormal_rows(directions, directions.rows);
  fix_signs(found.components);
  return found;
}

}  // namespace kwise
