#include "mixture/t_mixture.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>

#include "kernels/distances.hpp"
#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "linalg/spectrum.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr double kLeastResponsibility = 0.01;
constexpr std::size_t kBatch = 64;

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
  Padded offsets(kBatch, r);
  std::vector<std::uint32_t> ids;
  std::vector<double> parts;
  for (std::size_t c = 0; c < responsibilities.cols; ++c) {
    ids.clear();
    parts.clear();
    for (std::uint32_t i = 0; i < z.rows; ++i) {
      if (responsibilities(i, c) < kLeastResponsibility) continue;
      ids.push_back(i);
      parts.push_back(responsibilities(i, c) * weights[i]);
    }
    const double mass = found.masses.emplace_back(sum_of(parts) + 1e-9);
    kernels::combine_rows(z, ids, parts.data(), mean.data());
    const std::span<double> center = found.means.row(c);
    for (std::size_t j = 0; j < r; ++j)
      center[j] = mean.data()[j] / (ids.empty() ? 1 : mass - 1e-9);
    Padded scatter(r, r);
    for (std::size_t first = 0; first < ids.size(); first += kBatch) {
      const Block batch = offsets.block().slice(0, std::min(kBatch, ids.size() - first));
      for (std::size_t i = 0; i < batch.rows; ++i) {
        const double root = std::sqrt(parts[first + i]);
        const double* row = z.row(ids[first + i]);
        double* out = offsets.row(i).data();
        for (std::size_t j = 0; j < r; ++j) out[j] = root * (row[j] - center[j]);
      }
      kernels::add_cross_products(batch, batch, scatter.data(), true);
    }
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
  const std::size_t r = z.cols;
  const std::size_t count = mixture.means.rows;
  const std::size_t shapes = mixture.precision_factors.rows / r;
  const std::size_t sharing = count / shapes;
  const Padded precision_factors(mixture.precision_factors);
  const Padded means(mixture.means);
  Padded centers(sharing, r);
  Padded whitened(std::min(kBatch, z.rows), r);
  std::vector<double> squares(kBatch * sharing);
  Matrix found(z.rows, count);
  for (std::size_t s = 0; s < shapes; ++s) {
    const Block w = precision_factors.block().slice(s * r, r);
    kernels::multiply(means.block().slice(s, sharing), w, centers.data());
    for (std::size_t first = 0; first < z.rows; first += kBatch) {
      const std::size_t size = std::min(kBatch, z.rows - first);
      kernels::multiply(z.slice(first, size), w, whitened.data());
      kernels::all_distances(whitened.block().slice(0, size), centers,
                             shapes == 1 ? &found(first, 0) : squares.data());
      for (std::size_t i = 0; shapes > 1 && i < size; ++i) found(first + i, s) = squares[i];
    }
  }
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
    for (std::size_t c = 0; c < log_probabilities.cols; ++c) {
      if (pooled || std::cmp_equal(c, own[i])) log_probabilities(i, c) -= shrinks[i] / 2;
    }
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
