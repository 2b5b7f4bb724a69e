#pragma once

#include <span>

#include "kwise/matrix.hpp"

namespace kwise {

/// The adjusted Rand index (Hubert and Arabie, 1985) of two labelings by small numbers from 0 up.
/// With `weights`, a row stands for that many equal rows. It takes time linear in the rows and
/// labels.
double adjusted_rand_index(std::span<const Label> a, std::span<const Label> b,
                           std::span<const double> weights = {});

}  // namespace kwise
