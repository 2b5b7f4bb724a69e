#pragma once

#include "guided/search.hpp"

namespace kwise {

/// A mixture that predicts the best hypothesis' labels without the answers: of a few sizes, the one
/// that predicts rows best when each is left out. So it does not simply memorise the paired rows.
Mixture distill(const Search& search, Random random, Team& team);

/// The directions, in working units, along which the clusters are far apart for their width. This
/// is SubKMeans' eigen-update in the within-cluster metric. `rows` scales the eigenvalues.
Subspace discriminating_subspace(const Matrix& values, const std::vector<Label>& labels,
                                 std::size_t k, double rows, Team& team);

}  // namespace kwise
