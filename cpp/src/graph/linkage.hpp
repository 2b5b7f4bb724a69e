#pragma once

#include <span>

#include "kwise/matrix.hpp"

namespace kwise {

/// Throws `InvalidInput` unless the matrix is a merge tree in SciPy's format that has these leaves.
void require_tree(const Matrix& linkage_matrix, std::span<const Label> leaves);

}  // namespace kwise
