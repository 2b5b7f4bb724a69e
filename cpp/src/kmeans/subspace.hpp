#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/model.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Cluster means in working units, with each cluster's total weight.
struct ClusterMeans {
  Matrix centers;
  std::vector<double> weights;
};

/// The directions along which the centres differ, most informative first.
///
/// The d x d scatter difference of SubKMeans (Mautz et al., 2017) equals -B'B for the k x d matrix
/// B of size-weighted centre offsets, so the principal axes of B are its eigenvectors.
Subspace clustered_subspace(const ClusterMeans& means, std::size_t at_most);

/// Gives each component the sign that makes its largest entry positive.
void fix_signs(Matrix& components);

/// The centres, with their noise-space part replaced by the overall mean's.
///
/// These points agree outside the subspace, so the nearest of them in the full space is the nearest
/// centre in the subspace. One exact kernel thus serves any subspace, and no row is ever projected.
Matrix project_centers(const ClusterMeans& means, std::size_t n_components);

/// Centroids for an assignment within a random subspace of half the dimensions.
Matrix project_at_random(const Matrix& centers, Random random);

}  // namespace kwise
