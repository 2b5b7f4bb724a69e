#pragma once

// The types of transform. docs/format.md lists their names and fields.

#include <limits>
#include <memory>
#include <vector>

#include "kwise/coupling.hpp"
#include "preprocess/transform.hpp"

namespace kwise {

/// Features are clipped here, so that no new row's squares overflow.
constexpr double kFeatureLimit = 1e30;

/// (x - shift) * scale, clipped at plus and minus `limit`.
std::shared_ptr<const Transform> scaling_step(
    Scaling scaling, double limit = std::numeric_limits<double>::infinity());

/// The signed log1p, which pulls in a long tail: with u = slope * (x - offset), a column becomes
/// ln(1 + |u|) with the sign of u. A column whose slope is 0 stays as it is.
std::shared_ptr<const Transform> signed_log_step(std::vector<double> offsets,
                                                 std::vector<double> slopes);

/// The product with a matrix, such as principal axes in its columns.
std::shared_ptr<const Transform> linear_step(Matrix matrix);

/// Each row scaled to length 1, unless it is 0.
std::shared_ptr<const Transform> unit_length_step(std::size_t cols);

/// The z-scored coupled features.
std::shared_ptr<const Transform> coupling_step(Coupling coupling);

/// Reads and checks a transform of any type.
std::shared_ptr<const Transform> read_transform(const Reader& field);

}  // namespace kwise
