#pragma once

#include <optional>
#include <vector>

#include "methods/kl_cluster/log_points.hpp"
#include "methods/kl_cluster/mixture.hpp"

namespace kwise {

/// The mixture of k groups on the points that the search sees, or of as many as they show.
GroupFit search_groups(const LogPoints& points, std::optional<std::size_t> k, Random random,
                       ThreadPool& pool);

/// The model for the whole log, and all rows' labels. It has `fewest` groups or more, or else
/// throws `InvalidInput`. A model of tastes gets no profiles here.
KLModel finish_groups(GroupFit fit, const LogPoints& points, std::size_t fewest,
                      std::vector<Label>& labels, ThreadPool& pool);

}  // namespace kwise
