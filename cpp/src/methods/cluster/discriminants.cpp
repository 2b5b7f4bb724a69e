#include "methods/cluster/discriminants.hpp"

#include "data/columns.hpp"
#include "data/labels.hpp"
#include "kmeans/subspace.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/features.hpp"
#include "mixture/t_mixture.hpp"

namespace kwise {

Subspace discriminating_subspace(const Matrix& values, const std::vector<Label>& labels,
                                 std::size_t k, double rows, ThreadPool& pool) {
  // On z-scores, so that the ridge treats all columns alike.
  const Table scaled(values, working_scaling(summarize(values, pool), true), pool);
  Matrix centred = scaled.gather(select(Range{0, values.rows}));
  centred = shifted(centred, column_means(centred), -1);
  const Matrix axes = leading_axes(centred, 2 * kMostFeatures, pool).vectors;
  if (k == 1 || axes.rows == 0) return {Matrix(0, values.cols), {}};
  const Matrix z = product(centred, transposed(axes));
  const Mixture pooled =
      fit_mixture(Padded(z), one_hot(labels, k), std::vector<double>(z.rows, 1.0), {0, 0.1})
          .mixture;
  std::vector<double> sizes;
  for (const std::size_t size : label_sizes(labels, k))
    sizes.push_back(static_cast<double>(size) * rows / static_cast<double>(z.rows));

  Subspace found = clustered_subspace({product(pooled.means, pooled.precision_factors), sizes}, k);
  Matrix directions =
      product(product(found.components, transposed(pooled.precision_factors)), axes);
  for (std::size_t cell = 0; cell < directions.values.size(); ++cell)
    directions.values[cell] *= scaled.scaling().scale[cell % values.cols];
  found.components = orthonormal_rows(directions, directions.rows);
  fix_signs(found.components);
  return found;
}

}  // namespace kwise
