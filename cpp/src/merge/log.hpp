#pragma once

#include <cstddef>

#include "algebra/sparse.hpp"
#include "kwise/kl_cluster.hpp"

namespace kwise {

/// Checks a log and sorts it into rows, with each repeated cell resolved and counted.
Sparse sparse_rows(const RatingLog& log, std::size_t& n_duplicates, Team& team);

}  // namespace kwise
