#include "linalg/dense.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/eigen_views.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {

Matrix transposed(const Matrix& a) {
  Matrix t(a.cols, a.rows);
  eigen(t) = eigen(a).transpose();
  return t;
}

Padded to_padded(const Matrix& a, ThreadPool& pool) {
  Padded copy = Padded::unset(a.rows, a.cols);
  pool.for_each(Chunks(a.rows, a.cols), [&](Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i) copy.set_row(i, a.row(i));
  });
  return copy;
}

Matrix to_matrix(const Padded& a, ThreadPool& pool) {
  Matrix copy = large_matrix(a.rows(), a.cols(), pool);
  pool.for_each(Chunks(a.rows(), a.cols()), [&](Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i)
      std::ranges::copy(a.row(i), copy.row(i).begin());
  });
  return copy;
}

Matrix mirrored(Matrix upper) {
  eigen(upper).triangularView<Eigen::StrictlyLower>() = eigen(upper).transpose();
  return upper;
}

Matrix first_rows(const Matrix& a, std::size_t count) { return take_rows(a, positions(count)); }

Matrix take_rows(const Matrix& a, std::span<const std::size_t> rows) {
  Matrix taken(rows.size(), a.cols);
  for (std::size_t i = 0; i < rows.size(); ++i)
    std::ranges::copy(a.row(rows[i]), taken.row(i).data());
  return taken;
}

double squared_distance(std::span<const double> a, std::span<const double> b) {
  return (eigen_row(a) - eigen_row(b)).squaredNorm();
}

std::vector<double> weighted_mean(const Matrix& rows, std::span<const double> weights) {
  // Dividing first keeps the sums of huge values finite.
  const Eigen::RowVectorXd shares = eigen_row(weights) / sum_of(weights);
  Matrix mean(1, rows.cols);
  eigen(mean).row(0).noalias() = shares * eigen(rows);
  return std::move(mean.values);
}

std::vector<double> column_means(const Matrix& rows) {
  return weighted_mean(rows, std::vector<double>(rows.rows, 1.0));
}

Matrix label_means(const Matrix& rows, std::span<const Label> labels, std::size_t k) {
  Matrix sums(k, rows.cols);
  std::vector<double> factors(k, 0.0);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const auto c = static_cast<std::size_t>(labels[i]);
    add_to(sums.row(c), rows.row(i));
    ++factors[c];
  }
  for (double& factor : factors) factor = 1 / std::max(factor, 1.0);
  return scaled_rows(std::move(sums), factors);
}

Matrix first_columns(const Matrix& a, std::size_t count) {
  Matrix some(a.rows, std::min(count, a.cols));
  for (std::size_t i = 0; i < a.rows; ++i)
    std::copy_n(a.row(i).data(), some.cols, some.row(i).data());
  return some;
}

Outline outline_of(std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax(values);
  if (low == high) return {};
  const double mean = sum_of(values) / static_cast<double>(values.size());
  const auto offsets = (eigen_row(values).array() - mean) / (high - low);
  const double variance = offsets.square().mean();
  return {std::sqrt(variance) * (high - low), offsets.cube().mean() / std::pow(variance, 1.5),
          offsets.square().square().mean() / (variance * variance)};
}

void add_ridge(Matrix& scatter, double ridge, double least) {
  auto view = eigen(scatter);
  view.diagonal().array() += (ridge * view.diagonal().mean()) + least;
}

Matrix unit_rows(Matrix rows) {
  auto view = eigen(rows);
  for (auto row : view.rowwise()) row.normalize();
  return rows;
}

Matrix scaled_rows(Matrix rows, std::span<const double> factors) {
  eigen(rows).array().colwise() *= eigen_row(factors).transpose().array();
  return rows;
}

Matrix scaled_columns(Matrix rows, std::span<const double> factors) {
  eigen(rows).array().rowwise() *= eigen_row(factors).array();
  return rows;
}

void fill_missing(Matrix& rows, std::span<const double> values) {
  for (std::size_t i = 0; i < rows.rows; ++i) {
    for (std::size_t j = 0; j < rows.cols; ++j)
      rows(i, j) = std::isnan(rows(i, j)) ? values[j] : rows(i, j);
  }
}

Matrix shifted(Matrix rows, std::span<const double> offset, double factor) {
  eigen(rows).rowwise() += factor * eigen_row(offset);
  return rows;
}

}  // namespace kwise
