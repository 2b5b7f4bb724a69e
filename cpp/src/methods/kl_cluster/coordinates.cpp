#include "methods/kl_cluster/coordinates.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "methods/kl_cluster/refine.hpp"

namespace kwise {
namespace {

/// The matrix whose singular vectors are wanted. Each column is damped by its number of entries, so
/// that popular items do not drown the rest, and each row is scaled to unit length.
Sparse damped(Sparse a, const Binning& binning, bool opinions, ThreadPool& pool) {
  std::vector<double> damping(a.cols,
                              static_cast<double>(a.columns.size()) / static_cast<double>(a.cols));
  for (const std::uint32_t column : a.columns) ++damping[column];
  for (double& factor : damping) factor = 1 / std::sqrt(factor);
  pool.for_each(a.chunks(16), [&](Range rows) {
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

/// The rows' leading left singular vectors, each weighted by how far it
/// stands above the last. What all rows share, such as the items' popularity, is taken out first.
Matrix leading_vectors(const Sparse& a, std::size_t rank, Random random, ThreadPool& pool) {
  const Sparse columns = transposed(a, pool);
  std::vector<double> common(a.rows());
  for (std::size_t i = 0; i < a.rows(); ++i) {
    common[i] =
        std::sqrt(static_cast<double>(a.row(i).size()) / static_cast<double>(a.columns.size()));
  }
  const auto without_common = [&](Matrix block) {
    remove_direction(block, common);
    return block;
  };
  rank = std::min(rank, a.rows());
  // The vectors only start a refinement, and the last of them are noise, so they need few digits.
  Eigenpairs found = leading_eigenpairs(
      [&](const Matrix& block) {
        return without_common(product(a, product(columns, block, pool), pool));
      },
      without_common(product(a, random_block(a.cols, rank, random), pool)),
      {.count = rank, .tolerance = 0.1, .max_rounds = 5}, pool);

  const auto used = static_cast<std::size_t>(std::ranges::count_if(
      found.values, [&](double value) { return value > 1e-7 * found.values[0]; }));
  std::vector<double> weights(rank, 0.0);
  for (std::size_t j = 0; j < used; ++j) {
    const double excess = (found.values[j] / found.values[used - 1] * (used < rank ? 2 : 1)) - 1;
    weights[j] = excess / std::sqrt(1 + excess);
  }
  return scaled_columns(std::move(found.vectors), weights);
}

}  // namespace

Matrix value_coordinates(const Sparse& histograms, ThreadPool& pool) {
  std::vector<Label> own(histograms.rows());
  std::iota(own.begin(), own.end(), 0);
  Matrix roots = profiles_of(histograms, own, own.size(), pool);
  for (double& cell : roots.values) cell = std::sqrt(cell);
  return roots;
}

Matrix item_coordinates(const Sparse& ratings, const Binning& binning, std::size_t rank,
                        Random random, ThreadPool& pool) {
  const Matrix items =
      leading_vectors(damped(ratings, binning, false, pool), rank, random.stream(0), pool);
  const Matrix opinions =
      binning.profile == Profile::item_ratings && binning.scale > 0
          ? leading_vectors(damped(ratings, binning, true, pool), rank, random.stream(1), pool)
          : Matrix(ratings.rows(), 0);
  Matrix coordinates = large_matrix(ratings.rows(), items.cols + opinions.cols + 1, pool);
  for (std::size_t i = 0; i < coordinates.rows; ++i) {
    const std::span<double> row = coordinates.row(i);
    std::copy_n(opinions.row(i).data(), opinions.cols,
                std::copy_n(items.row(i).data(), items.cols, row.data()));
  }
  return unit_rows(std::move(coordinates));
}

}  // namespace kwise
