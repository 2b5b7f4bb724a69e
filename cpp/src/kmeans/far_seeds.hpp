#pragma once

#include <cstddef>
#include <vector>

#include "data/table.hpp"
#include "kwise/density_seeds.hpp"

namespace kwise {

/// k rows of a region: its first, and then each time the row farthest from the centroids that
/// k-means finds in the region from the seeds so far. Ties go to the earlier row of the region.
std::vector<std::size_t> far_seeds(const Table& table, const std::vector<std::size_t>& region,
                                   std::size_t k, SeedRule rule);

std::vector<std::size_t> density_seeds(const Table& table, std::size_t k,
                                       const DensitySeedsOptions& options);

}  // namespace kwise
