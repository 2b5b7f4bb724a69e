#pragma once

#include <cstddef>
#include <vector>

#include "methods/cluster/hypotheses.hpp"

namespace kwise {

/// The logarithm of each hypothesis' weight, up to a constant: from the answers, from a preference
/// for few clusters, and from clear gaps in the data.
std::vector<double> log_weights(const std::vector<Hypothesis>& hypotheses, std::size_t answers);

/// From 0 to 1: how surely every cluster is set off by a gap.
double separation(const Hypothesis& hypothesis);

/// The largest k at which every cluster is set off by a gap, or 0.
std::size_t finest_separated_k(const std::vector<Hypothesis>& hypotheses);

/// Each hypothesis' adjusted Rand index with the others, averaged by weight. The best by this
/// measure is a safer choice than the heaviest, which few answers pick out by luck.
std::vector<double> expected_agreement(const std::vector<Hypothesis>& hypotheses,
                                       std::vector<double> log_weights, ThreadPool& pool);

}  // namespace kwise
