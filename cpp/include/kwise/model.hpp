#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "kwise/classifier.hpp"
#include "kwise/coupling.hpp"
#include "kwise/matrix.hpp"
#include "kwise/run.hpp"
#include "kwise/scaling.hpp"

namespace kwise {

/// All that is needed to label new rows. It holds none of the training rows.
struct Model {
  /// If present, rows are coupled first, and the parts below belong to the coupled features.
  std::optional<Coupling> coupling;
  Scaling scaling;
  /// k x d cluster means in working units, and each cluster's total weight.
  Matrix centers;
  std::vector<double> weights;
  /// A row takes the label of its nearest anchor, the first on a tie. The anchors are the centres,
  /// or their projections if `n_components` cut the subspace.
  Matrix anchors;
  std::vector<Label> anchor_labels;
  /// How far from each anchor a row of its cluster may lie, in working units.
  std::vector<double> reach;
  /// The within-cluster variance per column, in working units.
  double variance = 0.0;
  std::size_t max_components = 0;
  /// If present, it labels the rows, and the anchors only tell outliers.
  std::optional<Classifier> classifier;

  [[nodiscard]] std::size_t n_clusters() const { return centers.rows; }
  [[nodiscard]] std::size_t n_columns() const {
    return coupling ? coupling->units.size() : centers.cols;
  }
};

/// Throws `InvalidInput` unless the parts fit together. Call it on a model that you have read in.
void validate(const Model& model);

/// Computed on request in O(k d min(k, d)), since a large k makes it cost more than the fit.
Subspace subspace(const Model& model);

/// The d x d orthogonal matrix whose first m columns are the components.
Matrix rotation(const Subspace& subspace);

/// One label per row of the n x d table.
std::vector<Label> predict(const Model& model, const MatrixView& x, const RunOptions& run = {});

/// n x k membership probabilities. The k-means methods assume round clusters of equal spread.
Matrix predict_proba(const Model& model, const MatrixView& x, const RunOptions& run = {});

/// 1 for each row that lies beyond the reach of every cluster.
std::vector<std::uint8_t> is_outlier(const Model& model, const MatrixView& x,
                                     const RunOptions& run = {});

/// The n x m coordinates in the model's subspace, measured from the training mean.
Matrix transform(const Model& model, const Subspace& subspace, const MatrixView& x,
                 const RunOptions& run = {});

}  // namespace kwise
