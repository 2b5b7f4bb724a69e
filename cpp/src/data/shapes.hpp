#pragma once

// Checks on the parts of a model that was read from outside.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "data/record.hpp"
#include "kwise/matrix.hpp"
#include "kwise/scaling.hpp"
#include "runtime/require.hpp"

namespace kwise {

/// Whether there are `size` values, all finite.
inline bool has_size(const std::vector<double>& values, std::size_t size) {
  return values.size() == size && std::all_of(values.begin(), values.end(),
                                              [](double value) { return std::isfinite(value); });
}

inline bool has_shape(const Matrix& matrix, std::size_t rows, std::size_t cols) {
  return matrix.rows == rows && matrix.cols == cols && has_size(matrix.values, rows * cols);
}

inline bool is_valid(const Scaling& scaling, std::size_t cols) {
  return has_size(scaling.shift, cols) && has_size(scaling.scale, cols) && scaling.unit > 0;
}

inline bool are_labels(const std::vector<Label>& labels, std::size_t size, std::size_t k) {
  return labels.size() == size && std::all_of(labels.begin(), labels.end(), [&](Label label) {
           return label >= 0 && static_cast<std::size_t>(label) < k;
         });
}

}  // namespace kwise
