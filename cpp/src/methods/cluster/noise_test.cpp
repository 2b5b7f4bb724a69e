#include "methods/cluster/noise_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "linalg/spectrum.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kSimulations = 16;
constexpr std::array<std::size_t, 5> kClusterCounts = {2, 3, 5, 9, 16};

/// The logarithm of the k-means cost at each of a few k.
std::vector<double> cost_curve(const Matrix& points, Random random, ThreadPool& pool) {
  std::vector<double> curve;
  for (const std::size_t k : kClusterCounts) {
    if (k > 2 && 4 * k > points.rows) break;
    curve.push_back(
        std::log(quick_kmeans(points, k, 2, random.stream(k), pool).costs.total() + 1e-200));
  }
  return curve;
}

/// V' diag(value^power) V.
Matrix matrix_power(const Spectrum& spectrum, double power) {
  Matrix half = spectrum.vectors;
  for (std::size_t j = 0; j < half.rows; ++j) {
    for (double& cell : half.row(j)) cell *= std::pow(spectrum.values[j], power / 2);
  }
  return cross_products(half);
}

/// Noise whose scatter is exactly root' root. Matching the sample's scatter, and not merely its
/// expectation, makes the test exact for Gaussian data of any width.
Matrix simulate(std::size_t n, const Matrix& root, bool uniform, Random random) {
  Matrix noise(n, root.rows);
  for (double& cell : noise.values) cell = uniform ? random.uniform() : random.normal();
  noise = shifted(noise, column_means(noise), -1);
  return product(noise, product(matrix_power(principal_axes(noise, root.rows), -0.5), root));
}

bool matches(const std::vector<double>& curve, std::size_t n, const Matrix& root, bool uniform,
             Random random, ThreadPool& pool) {
  const auto simulated = pool.map(kSimulations, [&](std::size_t s) {
    return cost_curve(simulate(n, root, uniform, random.stream(2 * s)), random.stream((2 * s) + 1),
                      pool);
  });
  for (std::size_t i = 0; i < curve.size(); ++i) {
    double mean = 0;
    double variance = 0;
    for (const auto& other : simulated) mean += other[i] / kSimulations;
    for (const auto& other : simulated)
      variance += std::pow(other[i] - mean, 2) / (kSimulations - 1);
    // The constant lets a large sample pass whose shape is only slightly off the reference's.
    if (std::abs(curve[i] - mean) > (3.6 * std::sqrt(variance)) + 0.005) return false;
  }
  return true;
}

}  // namespace

bool looks_like_noise(const Matrix& rows, bool skewed, Random random, ThreadPool& pool) {
  const Matrix z = first_columns(first_rows(rows, std::min(rows.rows, tuning::kCorePoints)),
                                 tuning::kMixtureFeatures);
  const Spectrum axes = principal_axes(shifted(z, column_means(z), -1), z.cols);
  if (axes.values.empty() || z.rows < 4) return true;
  const std::vector<double> curve = cost_curve(z, random.stream(0), pool);
  Matrix along_axes(axes.values.size(), axes.values.size());
  for (std::size_t j = 0; j < along_axes.rows; ++j) along_axes(j, j) = std::sqrt(axes.values[j]);
  if (matches(curve, z.rows, along_axes, false, random.stream(1), pool)) return true;
  // A box along the columns, or along the principal axes.
  return !skewed &&
         (matches(curve, z.rows, matrix_power(axes, 0.5), true, random.stream(2), pool) ||
          matches(curve, z.rows, along_axes, true, random.stream(3), pool));
}

}  // namespace kwise
