#include "linalg/spectrum.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <algorithm>
#include <utility>

#include "linalg/dense.hpp"
#include "linalg/eigen_views.hpp"

namespace kwise {
namespace {

/// Relative to the largest eigenvalue; rounding alone produces about 1e-16.
constexpr double kNegligible = 1e-13;

/// A row-major matrix, read as column-major, is its own transpose.
Eigen::Map<const Eigen::MatrixXd> as_columns(const Matrix& a) {
  return {a.values.data(), index(a.cols), index(a.rows)};
}

Matrix from_columns(const Eigen::MatrixXd& columns) {
  Matrix a(static_cast<std::size_t>(columns.cols()), static_cast<std::size_t>(columns.rows()));
  std::copy_n(columns.data(), a.values.size(), a.values.data());
  return a;
}

}  // namespace

Spectrum symmetric_spectrum(const Matrix& a) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(as_columns(a));
  const double* ascending = solver.eigenvalues().data();
  std::vector<double> values(ascending, ascending + a.rows);
  std::reverse(values.begin(), values.end());
  return {std::move(values), from_columns(solver.eigenvectors().rowwise().reverse())};
}

Spectrum without_negligible(Spectrum spectrum, std::size_t at_most) {
  std::size_t rank = 0;
  while (rank < std::min(at_most, spectrum.values.size()) &&
         spectrum.values[rank] > kNegligible * spectrum.values[0]) {
    ++rank;
  }
  spectrum.values.resize(rank);
  spectrum.vectors = first_rows(spectrum.vectors, rank);
  return spectrum;
}

Spectrum principal_axes(const Matrix& a, std::size_t at_most) {
  ThreadPool alone({.n_threads = 1});
  return principal_axes(a, at_most, alone);
}

Spectrum principal_axes(const Matrix& a, std::size_t at_most, ThreadPool& pool) {
  const bool wide = a.rows < a.cols;
  Spectrum spectrum = without_negligible(
      symmetric_spectrum(wide ? cross_products(transposed(a), pool) : cross_products(a, pool)),
      at_most);
  if (wide)
    spectrum.vectors = orthonormal_rows(product(spectrum.vectors, a), spectrum.values.size());
  return spectrum;
}

Matrix precision_cholesky(const Matrix& a) {
  Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(index(a.rows), index(a.rows));
  Eigen::LLT<Eigen::MatrixXd>(as_columns(a)).matrixL().solveInPlace(inverse);
  return from_columns(inverse);
}

Matrix orthonormal_rows(const Matrix& rows, std::size_t count) {
  Eigen::MatrixXd basis = Eigen::MatrixXd::Identity(index(rows.cols), index(count));
  if (rows.rows == 0) return from_columns(basis);
  const Eigen::HouseholderQR<Eigen::MatrixXd> qr(as_columns(rows));
  basis.applyOnTheLeft(qr.householderQ());
  for (Eigen::Index i = 0; i < index(std::min(rows.rows, count)); ++i) {
    if (qr.matrixQR()(i, i) < 0) basis.col(i) *= -1;
  }
  return from_columns(basis);
}

}  // namespace kwise
