#pragma once

// Exact squared distances between rows and centres. A pair has the same bits from every function.

#include "kernels/source.hpp"

namespace kwise::kernels {

/// out[i] is for row i and centers[labels[i]].
void own_distances(const Source& rows, const Label* labels, Block centers, double* out);

/// out[i * centers.rows + j] is for row i and centre j.
void all_distances(const Source& rows, Block centers, double* out);

/// Each row's nearest centre, the first on a tie. Returns false if some distance is not finite.
bool nearest_exactly(const Source& rows, Block centers, Label* labels);

}  // namespace kwise::kernels
