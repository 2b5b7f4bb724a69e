#pragma once

// Matrix decompositions.

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

struct Spectrum {
  /// In descending order.
  std::vector<double> values;
  /// Orthonormal rows, one per value.
  Matrix vectors;
};

Spectrum symmetric_spectrum(const Matrix& a);

/// At most this many leading pairs, without those that are negligible beside the first.
Spectrum without_negligible(Spectrum spectrum, std::size_t at_most);

/// The leading eigenpairs of a' a, through the smaller of a' a and a a'. Eigenvalues that are
/// negligible beside the largest are left out.
Spectrum principal_axes(const Matrix& a, std::size_t at_most);
Spectrum principal_axes(const Matrix& a, std::size_t at_most, ThreadPool& pool);

/// For a positive definite a, the upper triangular W with W' a W = I.
Matrix precision_cholesky(const Matrix& a);

/// `count` orthonormal rows, of which the first ones span the given rows in turn and point their
/// way. A `count` above rows.rows completes the basis.
Matrix orthonormal_rows(const Matrix& rows, std::size_t count);

}  // namespace kwise
