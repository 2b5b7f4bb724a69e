#pragma once

// A header-only adapter for the caller's own Eigen, of any version and with any compiler flags.
// The library's internal copy lives in another namespace, so the two never meet.

#include <Eigen/Core>
#include <cstddef>

#include "kwise/matrix.hpp"

namespace kwise {

/// A view of an Eigen matrix, map or block of `float` or `double`, with one sample per row.
template <class Derived>
MatrixView view(const Eigen::DenseBase<Derived>& matrix) {
  const Derived& m = matrix.derived();
  return {m.data(), static_cast<std::size_t>(m.rows()), static_cast<std::size_t>(m.cols()),
          m.rowStride(), m.colStride()};
}

/// A copy of a result matrix.
inline Eigen::MatrixXd to_eigen(const Matrix& matrix) {
  using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  return Eigen::Map<const RowMajor>(matrix.values.data(), static_cast<Eigen::Index>(matrix.rows),
                                    static_cast<Eigen::Index>(matrix.cols));
}

}  // namespace kwise
