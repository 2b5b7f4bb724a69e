#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/padded.hpp"

namespace kwise::kernels {

/// out = a b. `out` holds a.rows padded rows of b.cols columns.
void multiply(Block a, Block b, double* out);

/// out += a' b. `out` holds a.cols padded rows of b.cols columns. If `symmetric`, cells below the
/// diagonal may be skipped.
void add_cross_products(Block a, Block b, double* out, bool symmetric = false);

/// out += the sum of weights[e] * v' v, where v = rows[ids[e]] - center, as a symmetric
/// `add_cross_products`. `center` is a padded row.
void add_scatter(Block rows, std::span<const std::uint32_t> ids, const double* weights,
                 const double* center, double* out);

/// out = the sum of factors[e] * b[ids[e]]: one sparse row times b. `out` is a padded row.
void combine_rows(Block b, std::span<const std::uint32_t> ids, const double* factors, double* out);

}  // namespace kwise::kernels
