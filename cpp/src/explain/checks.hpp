#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "kwise/matrix.hpp"
#include "runtime/require.hpp"

namespace kwise {

/// Requires a label from -1 to k - 1 for each row.
inline void require_row_labels(std::span<const Label> labels, std::size_t rows, std::size_t k) {
  require(labels.size() == rows, "There are ", labels.size(), " labels for ", rows, " rows.");
  require(k > 0 && std::ranges::all_of(
                       labels, [&](Label label) { return label >= -1 && std::cmp_less(label, k); }),
          "Each label must be from -1 to k - 1, where k is ", k, ".");
}

}  // namespace kwise
