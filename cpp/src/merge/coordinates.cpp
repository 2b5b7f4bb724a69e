#include "merge/coordinates.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "algebra/algebra.hpp"
#include "algebra/spectrum.hpp"
#include "merge/refine.hpp"

namespace kwise {
namespace {

constexpr std::size_t kPowerSteps = 6;

/// The matrix whose singular vectors are wanted. Each column is damped by its number of entries, so
/// that popular items do not drown the rest, and each row is scaled to unit length.
Sparse damped(Sparse a, const Binning& binning, bool opinions, Team& team) {
  std::vector<double> damping(a.cols,
                              static_cast<double>(a.columns.size()) / static_cast<double>(a.cols));
  for (const std::uint32_t column : a.columns) ++damping[column];
  for (double& factor : damping) factor = 1 / std::sqrt(factor);
  team.for_each(a.chunks(16), [&](Range rows) {
    for (std::size_t i = rows.begin; i < rows.end; ++i) {
      const double mean = row_mean(a, i);
      double square = 0;
      for (std::size_t e = a.starts[i]; e < a.starts[i + 1]; ++e) {
        double& value = a.values[e];
        value = opinions ? std::clamp((value - mean) / binning.scale, -8.0, 8.0)
                         : weight_of(value, binning);
        square += value * value;
      }
      const double factor = square > 1e-12 ? 1 / std::sqrt(square) : 0.0;
      for (std::size_t e = a.starts[i]; e < a.starts[i + 1]; ++e)
        a.values[e] *= factor * damping[a.columns[e]];
    }
  });
  return a;
}

/// Removes from each column its part along a unit vector.
void remove_direction(Matrix& columns, const std::vector<double>& direction) {
  std::vector<double> along(columns.cols, 0.0);
  for (std::size_t i = 0; i < columns.rows; ++i) {
    for (std::size_t j = 0; j < columns.cols; ++j) along[j] += direction[i] * columns(i, j);
  }
  for (std::size_t i = 0; i < columns.rows; ++i) {
    for (std::size_t j = 0; j < columns.cols; ++j) columns(i, j) -= direction[i] * along[j];
  }
}

/// The rows' leading left singular vectors, by subspace iteration, each weighted by how far it
/// stands above the last. What all rows share, such as the items' popularity, is taken out first.
Matrix leading_vectors(const Sparse& a, std::size_t rank, Random random, Team& team) {
  const Sparse columns = transposed(a, team);
  std::vector<double> common(a.rows());
  for (std::size_t i = 0; i < a.rows(); ++i) {
    common[i] =
        std::sqrt(static_cast<double>(a.row(i).size()) / static_cast<double>(a.columns.size()));
  }
  Matrix basis(a.cols, rank);
  for (double& cell : basis.values) cell = random.uniform() - 0.5;
  Spectrum spectrum;
  Team::Stage stage(team, "singular vectors", kPowerSteps);
  for (std::size_t step = 0; step < kPowerSteps && basis.cols > 0; ++step) {
    basis = product(a, step == 0 ? basis : product(columns, basis, team), team);
    remove_direction(basis, common);
    spectrum = principal_axes(basis, rank, team);
    for (std::size_t j = 0; j < spectrum.values.size(); ++j) {
      for (double& cell : spectrum.vectors.row(j)) cell /= std::sqrt(spectrum.values[j]);
    }
    basis = product(basis, transposed(spectrum.vectors), team);
    stage.advance();
  }
  if (basis.cols == 0) return {a.rows(), 0};
  // After a full step the spectrum holds fourth powers of the singular values.
  const double floor = std::sqrt(spectrum.values.back()) / (basis.cols < rank ? 2 : 1);
  std::vector<double> weights;
  for (const double value : spectrum.values) {
    const double excess = (std::sqrt(value) / floor) - 1;
    weights.push_back(excess / std::sqrt(1 + excess));
  }
  for (std::size_t i = 0; i < basis.rows; ++i) {
    for (std::size_t j = 0; j < basis.cols; ++j) basis(i, j) *= weights[j];
  }
  return basis;
}

}  // namespace

Matrix value_coordinates(const Sparse& histograms, Team& team) {
  std::vector<Label> own(histograms.rows());
  std::iota(own.begin(), own.end(), 0);
  Matrix roots = profiles_of(histograms, own, own.size(), team);
  for (double& cell : roots.values) cell = std::sqrt(cell);
  return roots;
}

Matrix item_coordinates(const Sparse& ratings, const Binning& binning, std::size_t rank,
                        Random random, Team& team) {
  const Matrix items =
      leading_vectors(damped(ratings, binning, false, team), rank, random.stream(0), team);
  const Matrix opinions =
      binning.profile == Profile::item_ratings && binning.scale > 0
          ? leading_vectors(damped(ratings, binning, true, team), rank, random.stream(1), team)
          : Matrix(ratings.rows(), 0);
  Matrix coordinates = large_matrix(ratings.rows(), items.cols + opinions.cols + 1, team);
  for (std::size_t i = 0; i < coordinates.rows; ++i) {
    const std::span<double> row = coordinates.row(i);
    std::copy_n(opinions.row(i).data(), opinions.cols,
                std::copy_n(items.row(i).data(), items.cols, row.data()));
  }
  return unit_rows(std::move(coordinates));
}

}  // namespace kwise
