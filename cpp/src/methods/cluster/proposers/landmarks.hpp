#pragma once

#include <cstddef>
#include <vector>

#include "constraints/pairs.hpp"
#include "kwise/matrix.hpp"

namespace kwise {

/// The means of some must-linked sets of rows that all cannot link with each other, largest first.
/// Each is then a known part of a different cluster, as the rows of one known label are.
Matrix find_landmarks(const Matrix& z, const std::vector<Answer>& answers);

/// The landmarks, and then the centres farthest from those chosen so far, up to as many as there
/// are centres.
Matrix complete_landmarks(Matrix landmarks, const Matrix& centers);

}  // namespace kwise
