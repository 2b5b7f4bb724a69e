#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace kwise {

/// A cluster number. -1 stands for "none" where a method says so.
using Label = std::int32_t;

enum class Scalar : std::uint8_t { float32, float64 };

/// A read-only, non-owning view of a table of `float` or `double`, in any memory order.
///
/// Cell (i, j) lies at `data[i * row_stride + j * col_stride]`. Strides count elements.
struct MatrixView {
  const void* data = nullptr;
  Scalar scalar = Scalar::float64;
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::ptrdiff_t row_stride = 0;
  std::ptrdiff_t col_stride = 1;
  /// Set this for a memory-mapped file: fits then re-read the rows and keep no compact copy.
  bool mapped = false;

  MatrixView() = default;

  template <class T>
    requires std::is_same_v<T, float> || std::is_same_v<T, double>
  MatrixView(const T* cells, std::size_t n_rows, std::size_t n_cols, std::ptrdiff_t row_step,
             std::ptrdiff_t col_step)
      : data(cells),
        scalar(std::is_same_v<T, float> ? Scalar::float32 : Scalar::float64),
        rows(n_rows),
        cols(n_cols),
        row_stride(row_step),
        col_stride(col_step) {}

  /// A view of contiguous rows.
  template <class T>
  MatrixView(const T* cells, std::size_t n_rows, std::size_t n_cols)
      : MatrixView(cells, n_rows, n_cols, static_cast<std::ptrdiff_t>(n_cols), 1) {}

  [[nodiscard]] double operator()(std::size_t i, std::size_t j) const {
    const std::ptrdiff_t at = (static_cast<std::ptrdiff_t>(i) * row_stride) +
                              (static_cast<std::ptrdiff_t>(j) * col_stride);
    return scalar == Scalar::float32 ? static_cast<const float*>(data)[at]
                                     : static_cast<const double*>(data)[at];
  }
};

/// An owning, row-major matrix.
struct Matrix {
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::vector<double> values;

  Matrix() = default;
  Matrix(std::size_t n_rows, std::size_t n_cols, double fill = 0.0)
      : rows(n_rows), cols(n_cols), values(n_rows * n_cols, fill) {}

  [[nodiscard]] bool empty() const { return values.empty(); }
  double& operator()(std::size_t i, std::size_t j) { return values[(i * cols) + j]; }
  double operator()(std::size_t i, std::size_t j) const { return values[(i * cols) + j]; }
  std::span<double> row(std::size_t i) { return {values.data() + (i * cols), cols}; }
  [[nodiscard]] std::span<const double> row(std::size_t i) const {
    return {values.data() + (i * cols), cols};
  }
  operator MatrixView() const { return {values.data(), rows, cols}; }
  bool operator==(const Matrix&) const = default;
};

}  // namespace kwise
