#include "linalg/eigensolver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/dense.hpp"

namespace kwise {
namespace {

/// Orthonormal columns with the block's span, by Cholesky QR. Where that would lose too many
/// digits, Householder's slower method takes over.
Matrix orthonormal_columns(const Matrix& block, const Matrix& gram, ThreadPool& pool) {
  const Matrix factor = precision_cholesky(gram);
  Matrix errors = cross_products(factor, product(gram, factor, pool), pool);
  add_ridge(errors, 0, -1);
  if (std::ranges::all_of(errors.values, [](double error) { return std::abs(error) < 1e-9; }))
    return product(block, factor, pool);
  return transposed(orthonormal_rows(transposed(block), block.cols));
}

/// p(A) block, for a Chebyshev polynomial p that is small from `low` to `high` and grows fastest
/// above. `image` is A block.
Matrix filtered(const SymmetricOperator& times, Matrix block, Matrix image, double low, double high,
                double top) {
  const double middle = (high + low) / 2;
  const double stretch = 2 / (high - low);
  // The growth at the top is bounded, or the weaker directions would be rounded away.
  const auto degree =
      static_cast<std::size_t>(std::clamp(12 / std::acosh((top - middle) * stretch), 2.0, 30.0));
  Matrix before(block.rows, block.cols);
  for (std::size_t step = 0; step < degree; ++step) {
    if (step > 0) image = times(block);
    const double factor = step == 0 ? stretch : 2 * stretch;
    for (std::size_t cell = 0; cell < image.values.size(); ++cell) {
      image.values[cell] =
          (factor * (image.values[cell] - (middle * block.values[cell]))) - before.values[cell];
    }
    before = std::exchange(block, std::exchange(image, {}));
  }
  return block;
}

}  // namespace

Eigenpairs leading_eigenpairs(const SymmetricOperator& times, Matrix start,
                              const EigenOptions& options, ThreadPool& pool) {
  ThreadPool::Stage stage(pool, "eigenvectors", options.max_rounds);
  Matrix basis = orthonormal_columns(start, cross_products(start, pool), pool);
  start = {};
  for (std::size_t round = 1;; ++round) {
    Matrix image = times(basis);
    const Matrix gram = cross_products(image, pool);
    if (round < options.min_rounds) {
      basis = orthonormal_columns(image, gram, pool);
      stage.advance();
      continue;
    }
    const Spectrum ritz = symmetric_spectrum(cross_products(basis, image, pool));
    // |A v - value v|^2 = |A v|^2 - value^2, which needs no pass over the block.
    const Matrix lengths = product(product(ritz.vectors, gram), transposed(ritz.vectors));
    bool converged = true;
    for (std::size_t j = 0; j < std::min(options.count, basis.cols); ++j) {
      const double value = ritz.values[j];
      const double allowed =
          (options.tolerance * std::abs(value)) + (1e-7 * std::abs(ritz.values[0]));
      converged = converged && lengths(j, j) - (value * value) <= allowed * allowed;
    }
    stage.advance();
    if (converged || round >= options.max_rounds)
      return {ritz.values, product(basis, transposed(ritz.vectors), pool), converged};

    if (options.lowest) {
      const double low = *options.lowest;
      const double top = std::max(std::sqrt(lengths(0, 0)), -low);
      const double high =
          std::clamp(ritz.values.back(), low + (0.25 * (top - low)), top - (0.01 * (top - low)));
      image = filtered(times, std::move(basis), std::move(image), low, high, top);
    }
    basis = orthonormal_columns(image, options.lowest ? cross_products(image, pool) : gram, pool);
  }
}

Matrix random_block(std::size_t rows, std::size_t cols, Random random) {
  Matrix block(rows, cols);
  for (double& cell : block.values) cell = random.uniform() - 0.5;
  return block;
}

Spectrum leading_axes(const Matrix& a, std::size_t at_most, ThreadPool& pool) {
  const std::size_t width = at_most + 16;
  if (std::min(a.rows, a.cols) <= std::max<std::size_t>(2 * width, 128))
    return principal_axes(a, at_most, pool);
  // Unless it is large, the scatter matrix costs less than a few passes over the rows.
  const Matrix scatter =
      a.cols <= std::min(a.rows, 16 * width) ? cross_products(a, pool) : Matrix();
  const Eigenpairs found = leading_eigenpairs(
      [&](const Matrix& block) {
        return scatter.empty() ? cross_products(a, product(a, block, pool), pool)
                               : product(scatter, block, pool);
      },
      random_block(a.cols, width, Random(0)),
      {.count = at_most,
       .tolerance = 0.1,
       .min_rounds = scatter.empty() ? 1U : 6U,
       .max_rounds = 10},
      pool);
  return without_negligible({found.values, transposed(found.vectors)}, at_most);
}

}  // namespace kwise
