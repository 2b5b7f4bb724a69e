// Products go through the dispatched kernels, since Eigen is compiled for the baseline CPU alone.

#include "kernels/product.hpp"

#include <algorithm>

#include "linalg/dense.hpp"
#include "runtime/large_vector.hpp"

namespace kwise {
namespace {

constexpr std::size_t kCachedRows = 64;

/// a' b over some rows. If both are the same matrix, only the upper triangle is sure to be filled.
Padded cross_products_of(const Matrix& a, const Matrix& b, Range rows, ThreadPool* pool) {
  Padded out(a.cols, b.cols);
  for (std::size_t first = rows.begin; first < rows.end; first += kCachedRows) {
    if (pool != nullptr && (first - rows.begin) % (64 * kCachedRows) == 0) pool->checkpoint();
    const Range some{first, std::min(first + kCachedRows, rows.end)};
    const Padded left(a, some);
    if (&a == &b) {
      kernels::add_cross_products(left, left, out.data(), true);
    } else {
      kernels::add_cross_products(left, Padded(b, some), out.data());
    }
  }
  return out;
}

}  // namespace

Matrix product(const Matrix& a, const Matrix& b) {
  Padded out(a.rows, b.cols);
  kernels::multiply(Padded(a), Padded(b), out.data());
  return out.matrix();
}

Matrix product(const Matrix& a, const Matrix& b, ThreadPool& pool) {
  const Padded right(b);
  Matrix out = large_matrix(a.rows, b.cols, pool);
  pool.for_each(Chunks(a.rows, (a.cols * b.cols / 8) + a.cols + b.cols), [&](Range range) {
    Padded part = Padded::unset(range.size(), b.cols);
    kernels::multiply(Padded(a, range), right, part.data());
    part.copy_to(out, range.begin);
  });
  return out;
}

Matrix cross_products(const Matrix& a) {
  return mirrored(cross_products_of(a, a, {0, a.rows}, nullptr).matrix());
}

Matrix cross_products(const Matrix& a, const Matrix& b, ThreadPool& pool) {
  const std::size_t cells = a.cols * b.cols;
  const Padded sums = pool.reduce(
      Chunks::for_sums(a.rows, (cells / 8) + a.cols, cells),
      [&](Range rows) { return cross_products_of(a, b, rows, &pool); },
      [](Padded& total, const Padded& part) { total += part; });
  return &a == &b ? mirrored(sums.matrix()) : sums.matrix();
}

}  // namespace kwise
