#pragma once

#include <cstddef>
#include <vector>

#include "data/labels.hpp"
#include "data/table.hpp"
#include "kwise/pairs.hpp"
#include "kwise/silhouette.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// One silhouette per labeling: plain if `pairs` is null, and otherwise weighted by those clean
/// pairs. A `sample_size` of 0 scores every row.
std::vector<Silhouette> score_labelings(const Table& table, const std::vector<Labeling>& labelings,
                                        const Pairs* pairs, std::size_t sample_size, Random random);

}  // namespace kwise
