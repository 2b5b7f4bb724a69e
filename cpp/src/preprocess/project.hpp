#pragma once

#include <span>

#include "data/table.hpp"

namespace kwise {

/// The n x m coordinates of (row - origin) along m axes, times `unit`. Throws if a row is not
/// finite.
Matrix project_rows(const Table& table, std::span<const double> origin, const Matrix& axes,
                    double unit = 1.0);

}  // namespace kwise
