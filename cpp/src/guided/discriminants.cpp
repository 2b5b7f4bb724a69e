#include "guided/discriminants.hpp"

#include "algebra/algebra.hpp"
#include "algebra/memberships.hpp"
#include "algebra/spectrum.hpp"
#include "guided/features.hpp"
#include "guided/mixture.hpp"
#include "subkmeans/centroids.hpp"
#include "table/columns.hpp"
#include "table/labels.hpp"

namespace kwise {

Subspace discriminating_subspace(const Matrix& values, const std::vector<Label>& labels,
                                 std::size_t k, double rows, Team& team) {
  // On z-scores, so that the ridge treats all columns alike.
  const Table scaled(values, working_scaling(summarize(values, team), true), team);
  Matrix centred = scaled.gather(select(Range{0, values.rows}));
  centred = shifted(centred, column_means(centred), -1);
  const Matrix axes = leading_axes(centred, 2 * kMostFeatures).vectors;
  if (k == 1 || axes.rows == 0) return {Matrix(0, values.cols), {}};
  const Matrix z = product(centred, transposed(axes));
  const Mixture pooled =
      fit_mixture(Padded(z), one_hot(labels, k), std::vector<double>(z.rows, 1.0), {0, 0.1})
          .mixture;
  std::vector<double> sizes;
  for (const std::size_t size : label_sizes(labels, k))
    sizes.push_back(static_cast<double>(size) * rows / static_cast<double>(z.rows));

  Subspace found = clustered_subspace({product(pooled.means, pooled.whiteners), sizes}, k);
  Matrix directions = product(product(found.components, transposed(pooled.whiteners)), axes);
  for (std::size_t cell = 0; cell < directions.values.size(); ++cell)
    directions.values[cell] *= scaled.scaling().scale[cell % values.cols];
  found.components = orthonormal_rows(directions, directions.rows);
  fix_signs(found.components);
  return found;
}

}  // namespace kwise
