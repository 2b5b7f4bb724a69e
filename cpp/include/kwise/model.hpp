#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/run.hpp"
#include "kwise/sparse.hpp"

namespace kwise {

struct ModelParts;

/// All that is needed to label new rows. It never changes, and its copies share their data.
class Model {
 public:
  Model() = default;
  explicit Model(ModelParts parts);

  [[nodiscard]] std::size_t n_clusters() const;
  [[nodiscard]] std::size_t n_columns() const;

  /// For the library's own use. Throws `InvalidInput` if the model was never fitted or loaded.
  [[nodiscard]] const ModelParts& parts() const;

 private:
  std::shared_ptr<const ModelParts> parts_;
};

/// The directions along which the clusters differ, most informative first.
struct Subspace {
  /// m x d orthonormal rows, with m <= min(k - 1, d). Each row's largest entry is positive.
  /// They lie in the space that was clustered; see `column_loadings`.
  Matrix components;
  /// The m negative eigenvalues of (within-cluster scatter - total scatter), ascending.
  std::vector<double> eigenvalues;
};

/// Throws `InvalidInput` unless the model holds parts that fit together. Loading calls it.
void validate(const Model& model);

/// Computed on request in O(k d min(k, d)), since a large k makes it cost more than the fit.
Subspace subspace(const Model& model);

/// The components as m x d weights on the table's own columns. A category, which may take several
/// columns of the space, gets the length of its part. Those of a sparse table's factors are traced
/// back to its columns. Those of `qc_kmeans` stay over the coupled features.
Matrix column_loadings(const Model& model, const Subspace& subspace);

/// The d x d orthogonal matrix whose first m columns are the components.
Matrix rotation(const Subspace& subspace);

/// One label per row of the n x d table. A model from `cluster` takes missing cells, and gives -1
/// to a row with nothing in it.
std::vector<Label> predict(const Model& model, const MatrixView& x, const RunOptions& run = {});

/// n x k membership probabilities. The k-means methods assume round clusters of equal spread.
Matrix predict_proba(const Model& model, const MatrixView& x, const RunOptions& run = {});

/// 1 for each row that lies beyond the outlier radius of every cluster.
std::vector<std::uint8_t> is_outlier(const Model& model, const MatrixView& x,
                                     const RunOptions& run = {});

/// The n x m coordinates in the model's subspace, measured from the training mean.
Matrix transform(const Model& model, const Subspace& subspace, const MatrixView& x,
                 const RunOptions& run = {});

/// The same for sparse rows.
std::vector<Label> predict(const Model& model, const SparseView& x, const RunOptions& run = {});
Matrix predict_proba(const Model& model, const SparseView& x, const RunOptions& run = {});
std::vector<std::uint8_t> is_outlier(const Model& model, const SparseView& x,
                                     const RunOptions& run = {});
Matrix transform(const Model& model, const Subspace& subspace, const SparseView& x,
                 const RunOptions& run = {});

}  // namespace kwise
