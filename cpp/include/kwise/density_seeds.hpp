#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/run.hpp"

namespace kwise {

/// The next seed maximises this function of its distances to the current centroids.
enum class SeedRule : std::uint8_t { product, sum, min };

struct DensitySeedsOptions {
  /// A row's density counts the rows within `alpha` times its mean distance to all rows.
  double alpha = 0.4;
  /// Seeds come from the rows whose density is above `beta` times the mean density.
  double beta = 0.9;
  SeedRule rule = SeedRule::product;
};

/// The positions of k far-apart rows in dense regions of an n x d table. No randomness is used.
///
/// Above 30,000 rows, density is measured against a fixed sample of 2,048, and the dense region is
/// thinned to 30,000 rows.
std::vector<std::size_t> density_seeds(const MatrixView& x, std::size_t n_clusters,
                                       const DensitySeedsOptions& options = {},
                                       const RunOptions& run = {});

}  // namespace kwise
