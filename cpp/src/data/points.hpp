#pragma once

#include <cstddef>

#include "data/table.hpp"
#include "kernels/pairwise.hpp"

namespace kwise {

/// A packed copy of some rows, in working units and the table's own precision.
class PointStore {
 public:
  PointStore(const Table& table, Selection rows);

  [[nodiscard]] kernels::Points points() const { return points_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] MatrixView view() const {
    return points_.scalar == Scalar::float32 ? MatrixView(floats_.data(), size_, points_.cols)
                                             : MatrixView(doubles_.data(), size_, points_.cols);
  }
  /// What one distance costs, in the units of `Chunks`.
  [[nodiscard]] std::size_t pair_cost() const { return (points_.cols / 8) + 2; }

 private:
  Buffer<float> floats_;
  Buffer<double> doubles_;
  kernels::Points points_;
  std::size_t size_;
};

}  // namespace kwise
