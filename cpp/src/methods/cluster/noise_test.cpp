#include "methods/cluster/noise_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "linalg/spectrum.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::array<std::size_t, 5> kClusterCounts = {2, 3, 5, 9, 16};

struct Test {
  std::size_t points;
  std::size_t simulations;
  std::span<const std::size_t> ks;
  /// A cost may differ from the simulations' by so many of their standard deviations, and by
  /// `slack`, which lets a large sample pass whose shape is only slightly off the reference's.
  double deviations;
  double slack;
};
constexpr Test kFullTest{tuning::kCorePoints, 16, kClusterCounts, 3.6, 0.005};
/// It rejects what is far from noise, at a fiftieth of the cost.
constexpr Test kRoughTest{500, 4, std::span(kClusterCounts).last(1), 12, 0.02};

/// The logarithm of the k-means cost at each of a few k.
std::vector<double> cost_curve(const Matrix& points, const Test& test, Random random,
                               ThreadPool& pool) {
  std::vector<double> curve;
  for (const std::size_t k : test.ks) {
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

bool matches(const std::vector<double>& curve, const Matrix& simulated, const Test& test) {
  const auto count = static_cast<double>(test.simulations);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const double deviation = outline_of(simulated.row(i)).spread * std::sqrt(count / (count - 1));
    if (std::abs(curve[i] - (sum_of(simulated.row(i)) / count)) >
        (test.deviations * deviation) + test.slack)
      return false;
  }
  return true;
}

bool passes(const Matrix& rows, const Test& test, bool skewed, Random random, ThreadPool& pool) {
  const Matrix z =
      first_columns(first_rows(rows, std::min(rows.rows, test.points)), tuning::kMixtureFeatures);
  const Spectrum axes = principal_axes(shifted(z, column_means(z), -1), z.cols);
  if (axes.values.empty() || z.rows < 4) return true;
  const std::vector<double> curve = cost_curve(z, test, random.stream(0), pool);
  const auto is_like = [&](const Matrix& root, bool uniform, Random draws) {
    Matrix simulated(curve.size(), test.simulations);
    pool.run(test.simulations, [&](std::size_t s) {
      const std::vector<double> costs =
          cost_curve(simulate(z.rows, root, uniform, draws.stream(2 * s)), test,
                     draws.stream((2 * s) + 1), pool);
      for (std::size_t i = 0; i < costs.size(); ++i) simulated(i, s) = costs[i];
    });
    return matches(curve, simulated, test);
  };
  Matrix along_axes(axes.values.size(), axes.values.size());
  for (std::size_t j = 0; j < along_axes.rows; ++j) along_axes(j, j) = std::sqrt(axes.values[j]);
  if (is_like(along_axes, false, random.stream(1))) return true;
  // A box along the columns, or along the principal axes.
  return !skewed && (is_like(matrix_power(axes, 0.5), true, random.stream(2)) ||
                     is_like(along_axes, true, random.stream(3)));
}

}  // namespace

bool looks_like_noise(const Matrix& rows, bool skewed, Random random, ThreadPool& pool) {
  return (rows.rows < kRoughTest.points || passes(rows, kRoughTest, skewed, random, pool)) &&
         passes(rows, kFullTest, skewed, random, pool);
}

}  // namespace kwise
