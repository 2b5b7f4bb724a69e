#pragma once

#include "kernels/padded.hpp"

namespace kwise::kernels {

/// out[i * means.rows + c] = |(row i - mean c) W|^2. `factors` holds upper triangular squares W,
/// one below the other: one for all means, or one each.
void mahalanobis(Block rows, const Matrix& means, const Matrix& factors, double* out);

}  // namespace kwise::kernels
