#pragma once

// Dense coordinates for sparse rows, in which k-means can gather similar ones.

#include <cstddef>

#include "methods/kl_cluster/log.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// The square roots of the rows' smoothed histograms: near rows have a small divergence there.
Matrix value_coordinates(const Sparse& histograms, ThreadPool& pool);

/// Unit-length coordinates from the leading singular vectors of which items each row has and, for
/// ratings, of how far above or below its mean it rates them. Sparse rows overlap too little to be
/// compared directly; these vectors pool the overlaps of all rows.
Matrix item_coordinates(const Sparse& ratings, const Binning& binning, std::size_t rank,
                        Random random, ThreadPool& pool);

}  // namespace kwise
