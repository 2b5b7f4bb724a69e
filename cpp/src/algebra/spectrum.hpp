#pragma once

// Matrix decompositions. Their source is the only one that includes Eigen.

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/team.hpp"

namespace kwise {

struct Spectrum {
  /// In descending order.
  std::vector<double> values;
  /// Orthonormal rows, one per value.
  Matrix vectors;
};

Spectrum symmetric_spectrum(const Matrix& a);

/// The leading eigenpairs of a' a, through the smaller of a' a and a a'. Eigenvalues that are
/// negligible beside the largest are left out.
Spectrum principal_axes(const Matrix& a, std::size_t at_most);
Spectrum principal_axes(const Matrix& a, std::size_t at_most, Team& team);

/// The same, by subspace iteration where a is large and few axes are wanted.
Spectrum leading_axes(const Matrix& a, std::size_t at_most);

/// For a positive definite a, the upper triangular W with W' a W = I.
Matrix whitener(const Matrix& a);

/// `count` orthonormal rows, of which the first ones span the given rows in turn and point their
/// way. A `count` above rows.rows completes the basis.
Matrix orthonormal_rows(const Matrix& rows, std::size_t count);

}  // namespace kwise
