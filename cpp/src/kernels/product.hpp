#pragma once

#include <cstddef>

#include "kernels/padded.hpp"

namespace kwise::kernels {

/// out = a b. `out` holds a.rows padded rows of b.cols columns.
void multiply(Block a, Block b, double* out);

/// out += a' b. `out` holds a.cols padded rows of b.cols columns. If `symmetric`, cells below the
/// diagonal may be skipped.
void add_cross_products(Block a, Block b, double* out, bool symmetric = false);

}  // namespace kwise::kernels
