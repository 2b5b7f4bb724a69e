#pragma once

// What a `Model` is made of.

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "kmeans/subspace.hpp"
#include "kwise/model.hpp"
#include "model/classifier.hpp"
#include "preprocess/sparse_factors.hpp"

namespace kwise {

/// A row is an outlier if it lies beyond the radius of every centre.
struct OutlierRule {
  /// The centres live in the space after this many transforms.
  std::size_t steps = 0;
  Matrix centers;
  std::vector<double> radii;
};

/// Where `transform` gets its coordinates.
struct Projection {
  /// The subspace lies in the space after this many transforms, where 1 stands for `unit`.
  std::size_t steps = 0;
  double unit = 1.0;
  ClusterMeans means;
  /// Unless the subspace is given, it is that of the means, with at most this many directions.
  std::size_t max_components = 0;
  std::optional<Subspace> subspace;
};

/// Turns the predictor's probabilities into the model's. Their order stays as it is.
struct Calibration {
  double power = 1.0;
  /// The share that is then spread evenly over the clusters.
  double floor = 0.0;

  [[nodiscard]] Matrix apply(Matrix probabilities) const;
};

struct ModelParts {
  Classifier classifier;
  OutlierRule outliers;
  Projection projection;
  /// For a model of a sparse table: they come before all else.
  std::shared_ptr<const SparseFactors> factors;
  Calibration calibration;
};

/// The rows in the space that holds the model's subspace.
Matrix clustered_rows(const Model& model, const MatrixView& x, const RunOptions& run);
Matrix clustered_rows(const Model& model, const SparseView& x, const RunOptions& run);

/// The rows as the predictor gets them.
Matrix model_features(const Model& model, const MatrixView& x, const RunOptions& run);
Matrix model_features(const Model& model, const SparseView& x, const RunOptions& run);

/// The record shares the arrays, so the writer's owner must keep the object alive.
void write(const Writer& field, const Classifier& classifier);
void write(const Writer& field, const Model& model);
/// Each checks what it reads.
void read(const Reader& field, Classifier& classifier);
void read(const Reader& field, Model& model);

}  // namespace kwise
