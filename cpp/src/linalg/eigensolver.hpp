#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "linalg/spectrum.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// The product of a symmetric n x n matrix with a block of columns.
using SymmetricOperator = std::function<Matrix(const Matrix&)>;

struct EigenOptions {
  /// How many eigenpairs must converge. The block's other columns only speed that up.
  std::size_t count = 1;
  /// A pair has converged when |A v - value v| is at most this share of the value.
  double tolerance = 1e-6;
  /// Earlier rounds skip the Rayleigh-Ritz step, and so the filter.
  std::size_t min_rounds = 1;
  std::size_t max_rounds = 100;
  /// A lower bound on the spectrum, with which each round applies a Chebyshev filter. That pays
  /// where the leading eigenvalues lie close together. Without it, no eigenvalue may be negative.
  std::optional<double> lowest;
};

struct Eigenpairs {
  /// In descending order, one per column of the block.
  std::vector<double> values;
  /// n x block: orthonormal columns.
  Matrix vectors;
  bool converged = false;
};

/// Subspace iteration with Rayleigh-Ritz steps and Chebyshev filtering (Rutishauser, 1970). Unlike
/// Lanczos it works on whole blocks, which suits the kernels and finds repeated eigenvalues.
Eigenpairs leading_eigenpairs(const SymmetricOperator& times, Matrix start,
                              const EigenOptions& options, ThreadPool& pool);

Matrix random_block(std::size_t rows, std::size_t cols, Random random);

/// `principal_axes`, by the eigensolver where `a` is large and few axes are wanted.
Spectrum leading_axes(const Matrix& a, std::size_t at_most, ThreadPool& pool);

}  // namespace kwise
