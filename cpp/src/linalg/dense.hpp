#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kernels/padded.hpp"
#include "kwise/matrix.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

Matrix transposed(const Matrix& a);
Matrix product(const Matrix& a, const Matrix& b);
/// a' a.
Matrix cross_products(const Matrix& a);

/// Copies on all threads.
Padded to_padded(const Matrix& a, ThreadPool& pool);
Matrix to_matrix(const Padded& a, ThreadPool& pool);

/// The products for a tall `a`, in steps that run on all threads and can be cancelled.
Matrix product(const Matrix& a, const Matrix& b, ThreadPool& pool);
/// a' b.
Matrix cross_products(const Matrix& a, const Matrix& b, ThreadPool& pool);
inline Matrix cross_products(const Matrix& a, ThreadPool& pool) {
  return cross_products(a, a, pool);
}
/// The symmetric matrix with the given upper triangle.
Matrix mirrored(Matrix upper);
Matrix first_rows(const Matrix& a, std::size_t count);
Matrix take_rows(const Matrix& a, std::span<const std::size_t> rows);
inline Matrix take_columns(const Matrix& a, std::span<const std::size_t> columns) {
  return transposed(take_rows(transposed(a), columns));
}
double squared_distance(std::span<const double> a, std::span<const double> b);
std::vector<double> weighted_mean(const Matrix& rows, std::span<const double> weights);
std::vector<double> column_means(const Matrix& rows);
/// k x cols: the mean of each label's rows, or 0 if it has none.
Matrix label_means(const Matrix& rows, std::span<const Label> labels, std::size_t k);
Matrix first_columns(const Matrix& a, std::size_t count);

struct Outline {
  double spread = 0.0;
  double skew = 0.0;
  double kurtosis = 0.0;
};

/// The standard deviation, skewness and kurtosis of some values, which may have any size.
Outline outline_of(std::span<const double> values);

/// Adds to the diagonal a share of its mean, and then `least`.
void add_ridge(Matrix& scatter, double ridge, double least);
/// Each row scaled to length 1, unless it is 0.
Matrix unit_rows(Matrix rows);
/// Each row, or each column, times its factor.
Matrix scaled_rows(Matrix rows, std::span<const double> factors);
Matrix scaled_columns(Matrix rows, std::span<const double> factors);

/// Replaces each NaN by its column's value.
void fill_missing(Matrix& rows, std::span<const double> values);

/// Adds factor * offset to every row.
Matrix shifted(Matrix rows, std::span<const double> offset, double factor);

}  // namespace kwise
