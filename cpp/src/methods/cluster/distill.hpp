#pragma once

#include "methods/cluster/search.hpp"
#include "mixture/t_mixture.hpp"

namespace kwise {

/// A mixture that predicts the best hypothesis' labels without the answers: of a few sizes, the one
/// that predicts rows best when each is left out. So it does not simply memorise the paired rows.
Mixture distill(const Search& search, Random random, ThreadPool& pool);

}  // namespace kwise
