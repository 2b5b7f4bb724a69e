#pragma once

// Eigen's views of the library's own containers. Only this folder includes Eigen, which is slow to
// compile.

#include <Eigen/Core>
#include <cstddef>
#include <span>

#include "kwise/matrix.hpp"

namespace kwise {

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Index index(std::size_t i) { return static_cast<Eigen::Index>(i); }

inline Eigen::Map<const RowMajor> eigen(const Matrix& a) {
  return {a.values.data(), index(a.rows), index(a.cols)};
}

inline Eigen::Map<RowMajor> eigen(Matrix& a) {
  return {a.values.data(), index(a.rows), index(a.cols)};
}

inline Eigen::Map<const Eigen::RowVectorXd> eigen_row(std::span<const double> values) {
  return {values.data(), index(values.size())};
}

}  // namespace kwise
