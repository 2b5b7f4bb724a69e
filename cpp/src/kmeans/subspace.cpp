#include "kmeans/subspace.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "linalg/dense.hpp"
#include "linalg/spectrum.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A rotation in the plane of two coordinates.
struct Turn {
  std::size_t first;
  std::size_t second;
  double cosine;
  double sine;

  void apply(std::span<double> row, double direction) const {
    const double a = row[first];
    const double b = row[second];
    row[first] = (cosine * a) - (direction * sine * b);
    row[second] = (direction * sine * a) + (cosine * b);
  }
};

/// Enough rounds of turns in random planes to mix every coordinate with every other. The paper's
/// QR decomposition of a random matrix would take d x d memory.
std::vector<Turn> random_rotation(std::size_t d, Random& random) {
  std::vector<Turn> turns;
  std::vector<std::size_t> order = positions(d);
  for (std::size_t round = 0; round < 2 * static_cast<std::size_t>(std::bit_width(d)); ++round) {
    random.shuffle(order);
    for (std::size_t j = 0; j + 1 < d; j += 2) {
      const double angle = 2 * std::numbers::pi * random.uniform();
      turns.push_back({order[j], order[j + 1], std::cos(angle), std::sin(angle)});
    }
  }
  return turns;
}

}  // namespace

void fix_signs(Matrix& components) {
  for (std::size_t i = 0; i < components.rows; ++i) {
    const std::span<double> row = components.row(i);
    if (row[argmax(row)] >= -row[argmin(row)]) continue;
    for (double& entry : row) entry = -entry;
  }
}

Subspace clustered_subspace(const ClusterMeans& means, std::size_t at_most) {
  const auto& [centers, weights] = means;
  Matrix offsets = shifted(centers, weighted_mean(centers, weights), -1);
  for (std::size_t i = 0; i < offsets.rows; ++i) {
    for (double& cell : offsets.row(i)) cell *= std::sqrt(weights[i]);
  }
  Spectrum axes = principal_axes(offsets, std::min(at_most, centers.rows - 1));
  fix_signs(axes.vectors);
  for (double& value : axes.values) value = -value;
  return {std::move(axes.vectors), std::move(axes.values)};
}

Matrix project_centers(const ClusterMeans& means, std::size_t n_components) {
  const auto& [centers, weights] = means;
  if (n_components >= std::min(centers.rows - 1, centers.cols)) return centers;
  const Matrix components = clustered_subspace(means, n_components).components;
  const std::vector<double> mean = weighted_mean(centers, weights);
  const Matrix coordinates = product(shifted(centers, mean, -1), transposed(components));
  return shifted(product(coordinates, components), mean, 1);
}

Matrix project_at_random(const Matrix& centers, Random random) {
  const std::size_t kept = std::max<std::size_t>(centers.cols / 2, 1);
  const std::vector<Turn> turns = random_rotation(centers.cols, random);
  const std::vector<double> mean = column_means(centers);
  Matrix offsets = shifted(centers, mean, -1);
  for (std::size_t i = 0; i < offsets.rows; ++i) {
    const std::span<double> row = offsets.row(i);
    for (const Turn& turn : turns) turn.apply(row, 1);
    std::fill_n(row.data() + kept, row.size() - kept, 0.0);
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) turn->apply(row, -1);
  }
  return shifted(std::move(offsets), mean, 1);
}

}  // namespace kwise
