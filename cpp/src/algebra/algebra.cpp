#include "algebra/algebra.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "kernels/product.hpp"
#include "runtime/order.hpp"

namespace kwise {

constexpr std::size_t kCachedRows = 64;

Matrix transposed(const Matrix& a) {
  Matrix t(a.cols, a.rows);
  for (std::size_t i = 0; i < a.rows; ++i) {
    for (std::size_t j = 0; j < a.cols; ++j) t(j, i) = a(i, j);
  }
  return t;
}

Matrix product(const Matrix& a, const Matrix& b) {
  Padded out(a.rows, b.cols);
  kernels::multiply(Padded(a), Padded(b), out.data());
  return out.matrix();
}

Matrix cross_products(const Matrix& a) {
  const Padded rows(a);
  Padded out(a.cols, a.cols);
  for (std::size_t first = 0; first < a.rows; first += kCachedRows) {
    const Block part = rows.block().slice(first, std::min(kCachedRows, a.rows - first));
    kernels::add_cross_products(part, part, out.data(), true);
  }
  return mirrored(out.matrix());
}

Matrix product(const Matrix& a, const Matrix& b, Team& team) {
  const Padded right(b);
  Matrix out = large_matrix(a.rows, b.cols, team);
  team.for_each(Chunks(a.rows, (a.cols * b.cols / 8) + a.cols + b.cols), [&](Range range) {
    Padded part = Padded::unset(range.size(), b.cols);
    kernels::multiply(Padded(a, range), right, part.data());
    part.copy_to(out, range.begin);
  });
  return out;
}

Matrix cross_products(const Matrix& a, Team& team) {
  const Chunks chunks = Chunks::for_sums(a.rows, (a.cols * a.cols / 8) + a.cols, a.cols * a.cols);
  const auto sum = [&](Range range) {
    Padded out(a.cols, a.cols);
    for (std::size_t first = range.begin; first < range.end; first += kCachedRows) {
      if ((first - range.begin) % (64 * kCachedRows) == 0) team.checkpoint();
      const Padded rows(a, {first, std::min(first + kCachedRows, range.end)});
      kernels::add_cross_products(rows, rows, out.data(), true);
    }
    return out;
  };
  return mirrored(
      team.reduce(chunks, sum, [](Padded& total, const Padded& part) { total += part; }).matrix());
}

Matrix mirrored(Matrix upper) {
  for (std::size_t i = 0; i < upper.rows; ++i) {
    for (std::size_t j = 0; j < i; ++j) upper(i, j) = upper(j, i);
  }
  return upper;
}

Matrix first_rows(const Matrix& a, std::size_t count) { return take_rows(a, positions(count)); }

Matrix take_rows(const Matrix& a, std::span<const std::size_t> rows) {
  Matrix taken(rows.size(), a.cols);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::copy_n(a.row(rows[i]).data(), a.cols, taken.row(i).data());
  }
  return taken;
}

double squared_distance(std::span<const double> a, std::span<const double> b) {
  std::array<double, 8> sums{};  // Independent sums, which the compiler can keep in vectors.
  std::size_t j = 0;
  for (; j + sums.size() <= a.size(); j += sums.size()) {
    for (std::size_t u = 0; u < sums.size(); ++u)
      sums[u] += (a[j + u] - b[j + u]) * (a[j + u] - b[j + u]);
  }
  for (; j < a.size(); ++j) sums[0] += (a[j] - b[j]) * (a[j] - b[j]);
  return sum_of(sums);
}

std::vector<double> weighted_mean(const Matrix& rows, std::span<const double> weights) {
  const double total = sum_of(weights);
  std::vector<double> mean(rows.cols, 0.0);
  for (std::size_t i = 0; i < rows.rows; ++i) {
    const double share = weights[i] / total;
    for (std::size_t j = 0; j < rows.cols; ++j) mean[j] += share * rows(i, j);
  }
  return mean;
}

std::vector<double> column_means(const Matrix& rows) {
  return weighted_mean(rows, std::vector<double>(rows.rows, 1.0));
}

Outline outline_of(std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax(values);
  if (low == high) return {};
  const auto n = static_cast<double>(values.size());
  const double mean = sum_of(values) / n;
  double squares = 0;
  double cubes = 0;
  for (const double value : values) {
    const double offset = (value - mean) / (high - low);
    squares += offset * offset;
    cubes += offset * offset * offset;
  }
  return {std::sqrt(squares / n) * (high - low), cubes / n / std::pow(squares / n, 1.5)};
}

void add_ridge(Matrix& scatter, double ridge, double least) {
  double trace = 0;
  for (std::size_t j = 0; j < scatter.rows; ++j) trace += scatter(j, j);
  for (std::size_t j = 0; j < scatter.rows; ++j)
    scatter(j, j) += (ridge * trace / static_cast<double>(scatter.rows)) + least;
}

Matrix unit_rows(Matrix rows) {
  const std::vector<double> origin(rows.cols, 0.0);
  for (std::size_t i = 0; i < rows.rows; ++i) {
    const double length = std::sqrt(squared_distance(rows.row(i), origin));
    for (double& cell : rows.row(i)) cell = length > 0 ? cell / length : 0.0;
  }
  return rows;
}

Matrix shifted(Matrix rows, std::span<const double> offset, double factor) {
  for (std::size_t i = 0; i < rows.rows; ++i) {
    for (std::size_t j = 0; j < rows.cols; ++j) rows(i, j) += factor * offset[j];
  }
  return rows;
}

}  // namespace kwise
