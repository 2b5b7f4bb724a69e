#include <cmath>

#include "kwise/clustering.hpp"
#include "linalg/dense.hpp"
#include "linalg/sparse.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Each cluster's offset from the overall mean of a number, in standard deviations.
void number_effects(Matrix& centers, std::size_t j, const std::vector<double>& weights,
                    double spread) {
  // Measuring from one centre keeps a large common offset out of the mean's rounding.
  const double pivot = centers(argmax(weights), j);
  const double total = sum_of(weights);
  double mean = 0;
  for (std::size_t c = 0; c < centers.rows; ++c)
    mean += weights[c] > 0 ? weights[c] / total * (centers(c, j) - pivot) : 0.0;
  for (std::size_t c = 0; c < centers.rows; ++c)
    centers(c, j) = weights[c] > 0 && spread > 0 ? (centers(c, j) - pivot - mean) / spread : 0.0;
}

/// The same for a category, as if each level were a column of 0 and 1.
void category_effects(Matrix& effects, const LevelCounts& category) {
  const Matrix& counts = category.counts;
  std::vector<double> shares = column_means(counts);
  const double total = sum_of(shares);
  double impurity = 1;
  for (double& share : shares) {
    share /= total;
    impurity -= share * share;
  }
  for (std::size_t c = 0; c < counts.rows; ++c) {
    const double size = sum_of(counts.row(c));
    double square = 0;
    for (std::size_t l = 0; l < counts.cols && size > 0; ++l)
      square += std::pow((counts(c, l) / size) - shares[l], 2);
    effects(c, category.column) = impurity > 0 ? std::sqrt(square / impurity) : 0.0;
  }
}

}  // namespace

FeatureImportance feature_importance(const Clustering& result) {
  const SparseMatrix& sparse = result.sparse_centers;
  FeatureImportance found{
      {}, sparse.rows() > 0 ? to_dense(sparse, {0, sparse.rows()}) : result.centers};
  Matrix& effects = found.per_cluster;
  require(effects.rows > 0 && result.weights.size() == effects.rows &&
              result.spreads.size() == effects.cols,
          "The centres, weights and spreads do not belong to one result.");
  found.overall.resize(effects.cols);
  std::vector<double> weights = result.weights;
  auto category = result.categories.begin();
  for (std::size_t j = 0; j < effects.cols; ++j) {
    for (std::size_t c = 0; c < result.observed.rows; ++c) weights[c] = result.observed(c, j);
    const bool used = result.ignored.empty() || result.ignored[j] == Ignored::no;
    if (category != result.categories.end() && category->column == j) {
      category_effects(effects, *category++);
    } else {
      number_effects(effects, j, weights, used ? result.spreads[j] : 0.0);
    }
    const double total = sum_of(weights);
    for (std::size_t c = 0; c < effects.rows && total > 0; ++c)
      found.overall[j] += weights[c] / total * effects(c, j) * effects(c, j);
    found.overall[j] = std::min(found.overall[j], 1.0);
  }
  return found;
}

}  // namespace kwise
