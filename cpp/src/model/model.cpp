#include "kwise/model.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/algebra.hpp"
#include "algebra/spectrum.hpp"
#include "guided/classifier.hpp"
#include "kwise/clustering.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"
#include "subkmeans/centroids.hpp"
#include "table/columns.hpp"
#include "table/shapes.hpp"

namespace kwise {

void validate(const Model& model) {
  const std::size_t k = model.centers.rows;
  const std::size_t d = model.centers.cols;
  const std::size_t anchors = model.anchors.rows;
  require_part(k > 0 && d > 0 && has_shape(model.centers, k, d), "centers");
  require_part(is_valid(model.scaling, d), "scaling");
  require_part(has_size(model.weights, k) && model.weights[argmin(model.weights)] >= 0 &&
                   sum_of(model.weights) > 0,
               "weights");
  require_part(anchors > 0 && has_shape(model.anchors, anchors, d), "anchors");
  require_part(are_labels(model.anchor_labels, anchors, k), "anchor_labels");
  require_part(has_size(model.reach, anchors), "reach");
  require_part(model.variance >= 0, "variance");
  if (model.classifier) validate(*model.classifier, k, d);
  if (model.coupling) {
    validate(*model.coupling);
    require_part(model.coupling->means.size() == d, "coupling");
  }
}

Subspace subspace(const Model& model) {
  if (model.classifier) return model.classifier->subspace;
  Subspace found = clustered_subspace({model.centers, model.weights}, model.max_components);
  for (double& value : found.eigenvalues) value = to_clustered_square(value, model.scaling);
  return found;
}

Matrix rotation(const Subspace& subspace) {
  constexpr std::size_t kMostColumns = 10'000;
  const std::size_t d = subspace.components.cols;
  require(d <= kMostColumns, "The rotation of ", d, " columns is past the limit of ", kMostColumns,
          ". Use the components, which are its leading columns.");
  return transposed(orthonormal_rows(subspace.components, d));
}

FeatureImportance feature_importance(const Matrix& centers, const std::vector<double>& weights,
                                     const std::vector<double>& spreads) {
  require(weights.size() == centers.rows && spreads.size() == centers.cols,
          "The centres, weights and spreads do not belong to one result.");
  // Measuring from one centre keeps a large common offset out of the mean's rounding.
  const Matrix offsets = shifted(centers, centers.row(0), -1);
  FeatureImportance result{std::vector<double>(centers.cols, 0.0),
                           shifted(offsets, weighted_mean(offsets, weights), -1)};
  const double total = sum_of(weights);
  for (std::size_t c = 0; c < centers.rows; ++c) {
    for (std::size_t j = 0; j < centers.cols; ++j) {
      double& effect = result.per_cluster(c, j);
      effect = spreads[j] > 0 ? effect / spreads[j] : 0.0;
      result.overall[j] = std::min(1.0, result.overall[j] + (weights[c] / total * effect * effect));
    }
  }
  return result;
}

}  // namespace kwise
