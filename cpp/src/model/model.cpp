#include "kwise/model.hpp"

#include <utility>

#include "data/checks.hpp"
#include "data/distances.hpp"
#include "kernels/math.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "linalg/sparse.hpp"
#include "linalg/spectrum.hpp"
#include "model/parts.hpp"
#include "preprocess/project.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

std::size_t row_count(const MatrixView& x) { return x.rows; }
std::size_t row_count(const SparseView& x) { return x.rows(); }

/// The nonzero cells of some rows.
SparseMatrix sparse_rows(const MatrixView& x, Range rows) {
  SparseMatrix found{x.cols};
  for (std::size_t i = rows.begin; i < rows.end; ++i) {
    require_finite(x, {i, nullptr, 1});
    for (std::uint32_t j = 0; j < x.cols; ++j) {
      if (x(i, j) == 0) continue;
      found.columns.push_back(j);
      found.values.push_back(x(i, j));
    }
    found.starts.push_back(found.columns.size());
  }
  return found;
}

/// Some rows as the classifier takes them.
Matrix dense_rows(const ModelParts& model, const SparseView& x, Range rows, ThreadPool& pool) {
  return model.factors ? model.factors->apply(x, rows, pool) : to_dense(x, rows);
}

Matrix dense_rows(const ModelParts& model, const MatrixView& x, Range rows, ThreadPool& pool) {
  return model.factors->apply(sparse_rows(x, rows), {0, rows.size()}, pool);
}

/// Joins the values that compute(dense rows, pool) returns for all of `x`.
template <class Rows, class Compute>
auto on_new_rows(const Model& model, const Rows& x, const RunOptions& run, const Compute& compute) {
  ThreadPool pool(run);
  if constexpr (std::is_same_v<Rows, MatrixView>) {
    require_columns(x, model.n_columns());
    if (!model.parts().factors) return compute(x, pool);
  } else {
    require_sparse(x);
    require_column_count(x.cols, model.n_columns());
  }
  const std::size_t batch = (std::size_t{1} << 21U) / model.parts().classifier.width(0) + 1;
  decltype(compute(MatrixView(), pool)) all;
  for (std::size_t first = 0; first < row_count(x); first += batch) {
    const Range rows{first, std::min(first + batch, row_count(x))};
    append(all, compute(dense_rows(model.parts(), x, rows, pool), pool));
  }
  return all;
}

/// The same, where compute(table) takes the rows after the first `steps` transforms, and returns
/// `width` values for each.
template <class Rows, class Compute>
auto on_transformed(const Model& model, std::size_t steps, const Rows& x, const RunOptions& run,
                    std::size_t width, std::size_t cost, const Compute& compute) {
  return on_new_rows(model, x, run, [&](const MatrixView& rows, ThreadPool& pool) {
    return map_rows(rows, Steps(model.parts().classifier.transforms).first(steps), pool, width,
                    cost, compute);
  });
}

Matrix with_shape(std::size_t rows, std::size_t cols, std::vector<double> values) {
  Matrix found(0, cols);
  found.rows = rows;
  found.values = std::move(values);
  return found;
}

std::vector<Label> new_labels(const Model& model, const auto& x, const RunOptions& run) {
  return on_new_rows(model, x, run, [&](const MatrixView& rows, ThreadPool& pool) {
    return model.parts().classifier.predict(rows, pool);
  });
}

Matrix calibrated_probabilities(const ModelParts& model, const MatrixView& x, ThreadPool& pool) {
  Matrix all = large_matrix(x.rows, model.classifier.predictor->n_clusters(), pool);
  model.classifier.for_probabilities(
      x, select(Range{0, x.rows}), pool, [&](Matrix some, std::size_t first) {
        std::ranges::copy(model.calibration.apply(std::move(some)).values, all.row(first).begin());
      });
  return all;
}

Matrix new_probabilities(const Model& model, const auto& x, const RunOptions& run) {
  return with_shape(row_count(x), model.n_clusters(),
                    on_new_rows(model, x, run, [&](const MatrixView& rows, ThreadPool& pool) {
                      return calibrated_probabilities(model.parts(), rows, pool).values;
                    }));
}

std::vector<std::uint8_t> new_outliers(const Model& model, const auto& x, const RunOptions& run) {
  const OutlierRule& rule = model.parts().outliers;
  return on_transformed(
      model, rule.steps, x, run, 1, rule.centers.values.size() / 4, [&](const Table& rows) {
        std::vector<std::uint8_t> outliers(rows.rows(), 1);
        for_distances(rows, rule.centers, [&](std::size_t row, std::span<const double> squares) {
          for (std::size_t c = 0; c < squares.size(); ++c) {
            if (squares[c] <= rule.radii[c] * rule.radii[c] * (1 + 1e-9)) outliers[row] = 0;
          }
        });
        return outliers;
      });
}

Matrix new_coordinates(const Model& model, const Subspace& subspace, const auto& x,
                       const RunOptions& run) {
  const Projection& projection = model.parts().projection;
  const Matrix& axes = subspace.components;
  require(axes.cols == projection.means.centers.cols, "The subspace belongs to another model.");
  const std::vector<double> origin =
      weighted_mean(projection.means.centers, projection.means.weights);
  return with_shape(
      row_count(x), axes.rows,
      on_transformed(model, projection.steps, x, run, axes.rows, axes.values.size() / 8,
                     [&](const Table& rows) {
                       return project_rows(rows, origin, axes, projection.unit).values;
                     }));
}

Matrix new_features(const Model& model, std::size_t steps, const auto& x, const RunOptions& run) {
  const std::size_t width = model.parts().classifier.width(steps);
  return with_shape(row_count(x), width,
                    on_transformed(model, steps, x, run, width, 0, [](const Table& rows) {
                      return rows.gather(select(Range{0, rows.rows()})).values;
                    }));
}

}  // namespace

Matrix Calibration::apply(Matrix probabilities) const {
  if (power == 1 && floor == 0) return probabilities;
  for (double& cell : probabilities.values) cell += 1e-300;
  kernels::log_all(probabilities.values);
  Matrix found = to_probabilities(std::move(probabilities), power);
  for (double& cell : found.values) cell += floor * ((1 / static_cast<double>(found.cols)) - cell);
  return found;
}

Model::Model(ModelParts parts) : parts_(std::make_shared<const ModelParts>(std::move(parts))) {}

const ModelParts& Model::parts() const {
  require(parts_ != nullptr, "The model is empty or damaged. Fit or load one first.");
  return *parts_;
}

std::size_t Model::n_clusters() const {
  return parts_ ? parts_->classifier.predictor->n_clusters() : 0;
}

std::size_t Model::n_columns() const {
  return parts().factors ? parts().factors->inputs() : parts().classifier.width(0);
}

Subspace subspace(const Model& model) {
  const Projection& projection = model.parts().projection;
  if (projection.subspace) return *projection.subspace;
  Subspace found = clustered_subspace(projection.means, projection.max_components);
  for (double& value : found.eigenvalues) value = value * projection.unit * projection.unit;
  return found;
}

Matrix column_loadings(const Model& model, const Subspace& subspace) {
  const ModelParts& parts = model.parts();
  const Matrix& axes = subspace.components;
  require(axes.cols == parts.projection.means.centers.cols,
          "The subspace belongs to another model.");
  const std::vector<std::size_t> sources = sources_of(
      Steps(parts.classifier.transforms).first(parts.projection.steps), parts.classifier.width(0));
  if (sources.size() != axes.cols) return axes;
  Matrix found(axes.rows, parts.classifier.width(0));
  for (std::size_t i = 0; i < axes.rows; ++i) {
    for (std::size_t j = 0; j < axes.cols; ++j) {
      double& cell = found(i, sources[j]);
      cell = j > 0 && sources[j - 1] == sources[j] ? std::hypot(cell, axes(i, j)) : axes(i, j);
    }
  }
  return parts.factors ? parts.factors->trace_back(found) : found;
}

Matrix rotation(const Subspace& subspace) {
  constexpr std::size_t kMostColumns = 10'000;
  const std::size_t d = subspace.components.cols;
  require(d <= kMostColumns, "The rotation of ", d, " columns is past the limit of ", kMostColumns,
          ". Use the components, which are its leading columns.");
  return transposed(orthonormal_rows(subspace.components, d));
}

std::vector<Label> predict(const Model& model, const MatrixView& x, const RunOptions& run) {
  return new_labels(model, x, run);
}

std::vector<Label> predict(const Model& model, const SparseView& x, const RunOptions& run) {
  return new_labels(model, x, run);
}

Matrix predict_proba(const Model& model, const MatrixView& x, const RunOptions& run) {
  return new_probabilities(model, x, run);
}

Matrix predict_proba(const Model& model, const SparseView& x, const RunOptions& run) {
  return new_probabilities(model, x, run);
}

std::vector<std::uint8_t> is_outlier(const Model& model, const MatrixView& x,
                                     const RunOptions& run) {
  return new_outliers(model, x, run);
}

std::vector<std::uint8_t> is_outlier(const Model& model, const SparseView& x,
                                     const RunOptions& run) {
  return new_outliers(model, x, run);
}

Matrix transform(const Model& model, const Subspace& subspace, const MatrixView& x,
                 const RunOptions& run) {
  return new_coordinates(model, subspace, x, run);
}

Matrix transform(const Model& model, const Subspace& subspace, const SparseView& x,
                 const RunOptions& run) {
  return new_coordinates(model, subspace, x, run);
}

Matrix model_features(const Model& model, const MatrixView& x, const RunOptions& run) {
  return new_features(model, model.parts().classifier.transforms.size(), x, run);
}

Matrix model_features(const Model& model, const SparseView& x, const RunOptions& run) {
  return new_features(model, model.parts().classifier.transforms.size(), x, run);
}

Matrix clustered_rows(const Model& model, const MatrixView& x, const RunOptions& run) {
  return new_features(model, model.parts().projection.steps, x, run);
}

Matrix clustered_rows(const Model& model, const SparseView& x, const RunOptions& run) {
  return new_features(model, model.parts().projection.steps, x, run);
}

}  // namespace kwise
