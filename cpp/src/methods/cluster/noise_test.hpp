#pragma once

#include "kwise/matrix.hpp"
#include "runtime/random.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Whether the rows are no different from Gaussian or uniform noise with the same covariance, as
/// far as k-means can tell. Any projection of noise looks tidy, so the reference is simulated noise
/// put through the same fits. Data whose columns were `skewed` is not uniform.
bool looks_like_noise(const Matrix& rows, bool skewed, Random random, ThreadPool& pool);

}  // namespace kwise
