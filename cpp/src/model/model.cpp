#include "kwise/model.hpp"

#include <utility>

#include "data/checks.hpp"
#include "data/distances.hpp"
#include "linalg/dense.hpp"
#include "linalg/spectrum.hpp"
#include "model/parts.hpp"
#include "preprocess/project.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// `map_rows` through the first `steps` transforms of a model.
template <class Compute>
auto on_new_rows(const Model& model, std::size_t steps, const MatrixView& x, const RunOptions& run,
                 std::size_t width, std::size_t cost, const Compute& compute) {
  require_columns(x, model.n_columns());
  ThreadPool pool(run);
  return map_rows(x, Steps(model.parts().classifier.transforms).first(steps), pool, width, cost,
                  compute);
}

template <class Compute>
Matrix matrix_on_new_rows(const Model& model, std::size_t steps, const MatrixView& x,
                          const RunOptions& run, std::size_t cols, std::size_t cost,
                          const Compute& compute) {
  Matrix found(0, cols);
  found.rows = x.rows;
  found.values = on_new_rows(model, steps, x, run, cols, cost,
                             [&](const Table& rows) { return compute(rows).values; });
  return found;
}

}  // namespace

std::size_t Classifier::width(std::size_t steps) const {
  return steps < transforms.size() ? transforms[steps]->inputs() : predictor->inputs();
}

std::vector<Label> Classifier::predict(const MatrixView& x, ThreadPool& pool) const {
  require_columns(x, width(0));
  return map_rows(x, transforms, pool, 1, predictor->cost(),
                  [&](const Table& rows) { return predictor->predict(rows); });
}

Model::Model(ModelParts parts) : parts_(std::make_shared<const ModelParts>(std::move(parts))) {}

const ModelParts& Model::parts() const {
  require(parts_ != nullptr, "The model is empty or damaged. Fit or load one first.");
  return *parts_;
}

std::size_t Model::n_clusters() const {
  return parts_ ? parts_->classifier.predictor->n_clusters() : 0;
}

std::size_t Model::n_columns() const { return parts().classifier.width(0); }

Subspace subspace(const Model& model) {
  const Projection& projection = model.parts().projection;
  if (projection.subspace) return *projection.subspace;
  Subspace found = clustered_subspace(projection.means, projection.max_components);
  for (double& value : found.eigenvalues) value = value * projection.unit * projection.unit;
  return found;
}

Matrix rotation(const Subspace& subspace) {
  constexpr std::size_t kMostColumns = 10'000;
  const std::size_t d = subspace.components.cols;
  require(d <= kMostColumns, "The rotation of ", d, " columns is past the limit of ", kMostColumns,
          ". Use the components, which are its leading columns.");
  return transposed(orthonormal_rows(subspace.components, d));
}

std::vector<Label> predict(const Model& model, const MatrixView& x, const RunOptions& run) {
  ThreadPool pool(run);
  return model.parts().classifier.predict(x, pool);
}

Matrix predict_proba(const Model& model, const MatrixView& x, const RunOptions& run) {
  const Classifier& classifier = model.parts().classifier;
  return matrix_on_new_rows(
      model, classifier.transforms.size(), x, run, model.n_clusters(), classifier.predictor->cost(),
      [&](const Table& rows) { return classifier.predictor->predict_proba(rows); });
}

std::vector<std::uint8_t> is_outlier(const Model& model, const MatrixView& x,
                                     const RunOptions& run) {
  const OutlierRule& rule = model.parts().outliers;
  return on_new_rows(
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

Matrix transform(const Model& model, const Subspace& subspace, const MatrixView& x,
                 const RunOptions& run) {
  const Projection& projection = model.parts().projection;
  const Matrix& axes = subspace.components;
  require(axes.cols == projection.means.centers.cols, "The subspace belongs to another model.");
  const std::vector<double> origin =
      weighted_mean(projection.means.centers, projection.means.weights);
  return matrix_on_new_rows(
      model, projection.steps, x, run, axes.rows, axes.values.size() / 8,
      [&](const Table& rows) { return project_rows(rows, origin, axes, projection.unit); });
}

Matrix clustered_rows(const Model& model, const MatrixView& x, const RunOptions& run) {
  const std::size_t steps = model.parts().projection.steps;
  return matrix_on_new_rows(
      model, steps, x, run, model.parts().classifier.width(steps), 0,
      [](const Table& rows) { return rows.gather(select(Range{0, rows.rows()})); });
}

}  // namespace kwise
