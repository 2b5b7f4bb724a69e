
#include "algebra/algebra.hpp"
#include "guided/classifier.hpp"
#include "kwise/model.hpp"
#include "model/new_rows.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"
#include "runtime/special.hpp"
#include "table/distances.hpp"
#include "table/labels.hpp"
#include "table/nearest.hpp"
#include "table/project.hpp"

namespace kwise {

std::vector<Label> predict(const Model& model, const MatrixView& x, const RunOptions& run) {
  const NewRows rows(model, x, run);
  if (model.classifier) return classify(*model.classifier, rows.table(), model.n_clusters());
  std::vector<Label> labels = nearest_centers(rows.table(), model.anchors);
  relabel(labels, model.anchor_labels, rows.table().team());
  return labels;
}

Matrix predict_proba(const Model& model, const MatrixView& x, const RunOptions& run) {
  const NewRows rows(model, x, run);
  if (model.classifier) return chances_of(*model.classifier, rows.table(), model.n_clusters());
  Matrix chances = large_matrix(x.rows, model.n_clusters(), rows.table().team());
  for_distances(rows.table(), model.anchors, [&](std::size_t row, std::span<double> squares) {
    const double least = squares[argmin(squares)];
    for (double& cell : squares) cell = cell == least ? 0.0 : (least - cell) / (2 * model.variance);
    softmax(squares);
    for (std::size_t a = 0; a < squares.size(); ++a)
      chances(row, static_cast<std::size_t>(model.anchor_labels[a])) += squares[a];
  });
  return chances;
}

std::vector<std::uint8_t> is_outlier(const Model& model, const MatrixView& x,
                                     const RunOptions& run) {
  const NewRows rows(model, x, run);
  std::vector<std::uint8_t> outliers(x.rows, 1);
  for_distances(rows.table(), model.anchors, [&](std::size_t row, std::span<const double> squares) {
    for (std::size_t a = 0; a < squares.size(); ++a) {
      if (squares[a] <= model.reach[a] * model.reach[a] * (1 + 1e-9)) outliers[row] = 0;
    }
  });
  return outliers;
}

Matrix transform(const Model& model, const Subspace& subspace, const MatrixView& x,
                 const RunOptions& run) {
  const NewRows rows(model, x, run);
  require(subspace.components.cols == model.centers.cols, "The subspace belongs to another model.");
  return project_rows(rows.table(), weighted_mean(model.centers, model.weights),
                      subspace.components, model.scaling.unit);
}

}  // namespace kwise
