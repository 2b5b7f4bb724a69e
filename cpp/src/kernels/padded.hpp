#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "kwise/matrix.hpp"
#include "runtime/buffer.hpp"
#include "runtime/chunks.hpp"

namespace kwise {

/// A row length rounded up to whole vectors of every instruction set.
constexpr std::size_t padded(std::size_t cols) { return (cols + 7) / 8 * 8; }

/// Aligned rows of doubles, each padded with zeros, so that the kernels need no tail loops.
struct Block {
  const double* data = nullptr;
  std::size_t rows = 0;
  std::size_t cols = 0;

  [[nodiscard]] std::size_t stride() const { return padded(cols); }
  [[nodiscard]] const double* row(std::size_t i) const { return data + (i * stride()); }
  [[nodiscard]] Block slice(std::size_t first, std::size_t count) const {
    return {row(first), count, cols};
  }
  operator MatrixView() const {
    return {data, rows, cols, static_cast<std::ptrdiff_t>(stride()), 1};
  }
};

/// The owning counterpart of `Block`.
class Padded {
 public:
  Padded() = default;

  /// For a caller who will write every cell, padding included.
  static Padded unset(std::size_t rows, std::size_t cols) {
    Padded room;
    room.rows_ = rows;
    room.cols_ = cols;
    room.cells_ = Buffer<double>(rows * padded(cols));
    return room;
  }
  Padded(std::size_t rows, std::size_t cols) : Padded(unset(rows, cols)) {
    std::fill_n(cells_.data(), rows * padded(cols), 0.0);
  }

  Padded(const Matrix& matrix, Range rows) : Padded(unset(rows.size(), matrix.cols)) {
    for (std::size_t i = 0; i < rows_; ++i) set_row(i, matrix.row(rows.begin + i));
  }

  explicit Padded(const Matrix& matrix) : Padded(matrix, {0, matrix.rows}) {}

  explicit Padded(std::span<const double> values) : Padded(1, values.size()) {
    std::copy(values.begin(), values.end(), data());
  }

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t cols() const { return cols_; }
  double* data() { return cells_.data(); }
  [[nodiscard]] const double* data() const { return cells_.data(); }
  std::span<double> row(std::size_t i) { return {data() + (i * padded(cols_)), cols_}; }
  [[nodiscard]] std::span<const double> row(std::size_t i) const {
    return {data() + (i * padded(cols_)), cols_};
  }
  [[nodiscard]] Block block() const { return {data(), rows_, cols_}; }
  operator Block() const { return block(); }

  /// Writes its padding too.
  void set_row(std::size_t i, std::span<const double> values) {
    std::fill_n(std::copy_n(values.data(), cols_, row(i).data()), padded(cols_) - cols_, 0.0);
  }

  void copy_to(Matrix& matrix, std::size_t first_row) const {
    for (std::size_t i = 0; i < rows_; ++i)
      std::copy_n(row(i).data(), cols_, matrix.row(first_row + i).data());
  }

  [[nodiscard]] Matrix matrix() const {
    Matrix copy(rows_, cols_);
    copy_to(copy, 0);
    return copy;
  }

  void operator+=(const Padded& other) {
    const std::size_t count = rows_ * padded(cols_);
    for (std::size_t i = 0; i < count; ++i) cells_[i] += other.cells_[i];
  }

 private:
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  Buffer<double> cells_;
};

}  // namespace kwise
