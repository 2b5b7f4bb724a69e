#include "mixture/t_mixture.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>

#include "kernels/mahalanobis.hpp"
#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "linalg/spectrum.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr double kLeastResponsibility = 0.01;

struct Moments {
  Matrix means;
  std::vector<double> masses;
  /// The weighted sums of squares about each mean.
  std::vector<Matrix> scatters;
};

Moments measure(Block z, const Matrix& responsibilities, std::span<const double> weights) {
  const std::size_t r = z.cols;
  Moments found{Matrix(responsibilities.cols, r), {}, {}};
  Padded mean(1, r);
  std::vector<std::uint32_t> room(z.rows);
  std::vector<double> parts;
  for (std::size_t c = 0; c < responsibilities.cols; ++c) {
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < z.rows; ++i) {
      room[count] = i;
      count += responsibilities(i, c) < kLeastResponsibility ? 0U : 1U;
    }
    const auto ids = std::span(room).first(count);
    parts.resize(count);
    for (std::size_t e = 0; e < count; ++e)
      parts[e] = responsibilities(ids[e], c) * weights[ids[e]];
    const double mass = found.masses.emplace_back(sum_of(parts) + 1e-9);
    kernels::combine_rows(z, ids, parts.data(), mean.data());
    for (double& cell : mean.row(0)) cell /= ids.empty() ? 1 : mass - 1e-9;
    mean.copy_to(found.means, c);
    Padded scatter(r, r);
    kernels::add_scatter(z, ids, parts.data(), mean.data(), scatter.data());
    found.scatters.push_back(mirrored(scatter.matrix()));
  }
  return found;
}

/// Appends the precision Cholesky factor of scatter / mass, and returns the logarithm of its
/// determinant.
double add_precision_factor(Mixture& mixture, Matrix scatter, double mass) {
  for (double& cell : scatter.values) cell /= mass;
  const Matrix w = precision_cholesky(scatter);
  append(mixture.precision_factors.values, w.values);
  mixture.precision_factors.rows += w.rows;
  double log_determinant = 0;
  for (std::size_t j = 0; j < w.rows; ++j) log_determinant += std::log(w(j, j));
  return log_determinant;
}

/// n x C squared Mahalanobis distances.
Matrix mahalanobis(const Mixture& mixture, Block z) {
  Matrix found(z.rows, mixture.means.rows);
  kernels::mahalanobis(z, mixture.means, mixture.precision_factors, found.values.data());
  return found;
}

Matrix to_log_densities(Matrix squares, const Mixture& mixture) {
  for (double& cell : squares.values) cell = 1 + (cell * (1 / mixture.degrees_of_freedom));
  kernels::log_all(squares.values);
  const double power = (mixture.degrees_of_freedom + static_cast<double>(mixture.means.cols)) / 2;
  for (std::size_t i = 0; i < squares.rows; ++i) {
    for (std::size_t c = 0; c < squares.cols; ++c)
      squares(i, c) = mixture.log_weights[c] - (power * squares(i, c));
  }
  return squares;
}

/// Takes each row out of its main component's mean and covariance, by the Sherman-Morrison formula.
/// `dividers` turned the scatters into covariances.
Matrix leave_out(const Mixture& mixture, Block z, const Matrix& responsibilities,
                 std::span<const double> weights, const std::vector<double>& masses,
                 const std::vector<double>& dividers) {
  Matrix squares = mahalanobis(mixture, z);
  const bool pooled = dividers.size() == 1;
  const Matrix between = pooled ? mahalanobis(mixture, Padded(mixture.means)) : Matrix();
  const std::vector<Label> own = top_labels(responsibilities);
  std::vector<double> shrinks(z.rows);
  for (std::size_t i = 0; i < z.rows; ++i) {
    const auto c = static_cast<std::size_t>(own[i]);
    const double weight = responsibilities(i, c) * weights[i];
    const double growth = masses[c] / std::max(masses[c] - weight, 1e-3);
    const double pull = weight * growth / dividers[pooled ? 0 : c];
    const double square = squares(i, c);
    shrinks[i] = std::max(1 - (pull * square), 0.02);
    const double gain = pull / shrinks[i] / 4;
    for (std::size_t other = 0; pooled && other < squares.cols; ++other) {
      const double twice_product = square + squares(i, other) - between(c, other);
      squares(i, other) += gain * twice_product * twice_product;
    }
    squares(i, c) = growth * growth * square / shrinks[i];
  }
  Matrix log_probabilities = to_log_densities(std::move(squares), mixture);
  kernels::log_all(shrinks);
  for (std::size_t i = 0; i < z.rows; ++i) {
    const std::span<double> row = log_probabilities.row(i);
    for (double& cell : pooled ? row : row.subspan(static_cast<std::size_t>(own[i]), 1))
      cell -= shrinks[i] / 2;
  }
  return log_probabilities;
}

}  // namespace

MixtureFit fit_mixture(Block z, const Matrix& responsibilities, std::span<const double> weights,
                       Shape shape) {
  const std::size_t r = z.cols;
  const std::size_t count = responsibilities.cols;
  Moments moments = measure(z, responsibilities, weights);
  const double total = sum_of(moments.masses);
  Matrix pooled(r, r);
  for (const Matrix& scatter : moments.scatters) add_to(pooled.values, scatter.values);
  add_ridge(pooled, shape.ridge, 1e-20 * total);

  Mixture mixture{std::move(moments.means), Matrix(0, r), std::vector<double>(count, 1.0),
                  std::vector<Label>(count)};
  std::iota(mixture.clusters.begin(), mixture.clusters.end(), 0);
  for (std::size_t i = 0; i < z.rows; ++i) add_to(mixture.log_weights, responsibilities.row(i));
  for (double& weight : mixture.log_weights)
    weight = std::log(weight / static_cast<double>(z.rows + count));
  std::vector<double> dividers;
  if (shape.pooling == 0 || count == 1) {
    const double log_determinant =
        add_precision_factor(mixture, pooled, dividers.emplace_back(total));
    for (double& weight : mixture.log_weights) weight += log_determinant;
  } else {
    const double borrowed = shape.pooling * static_cast<double>(r);
    for (std::size_t c = 0; c < count; ++c) {
      Matrix& scatter = moments.scatters[c];
      add_ridge(scatter, shape.ridge, 0);
      for (std::size_t cell = 0; cell < r * r; ++cell)
        scatter.values[cell] += borrowed / total * pooled.values[cell];
      mixture.log_weights[c] += add_precision_factor(
          mixture, std::move(scatter), dividers.emplace_back(moments.masses[c] + borrowed));
    }
  }
  Matrix left_out = leave_out(mixture, z, responsibilities, weights, moments.masses, dividers);
  return {std::move(mixture), std::move(left_out)};
}

Matrix log_densities(const Mixture& mixture, Block z) {
  return to_log_densities(mahalanobis(mixture, z), mixture);
}

}  // namespace kwise
