#include <algorithm>
#include <cmath>

#include "algebra/algebra.hpp"
#include "kwise/model.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"
#include "table/checks.hpp"
#include "table/labels.hpp"
#include "table/project.hpp"
#include "table/sketch.hpp"

namespace kwise {
namespace {

/// New rows in the model's working units.
class NewRows {
 public:
  NewRows(const Model& model, const MatrixView& x, const RunOptions& run)
      : team_(run), table_(checked(x, model.centers.cols), model.scaling, team_) {}

  [[nodiscard]] const Table& table() const { return table_; }

  /// Calls visit(row, its squared distances to the anchors) for all rows, in parallel.
  template <class Visit>
  void for_distances(const Matrix& anchors, const Visit& visit) const {
    const Padded centers(anchors);
    table_.read_all(anchors.rows * table_.row_cost() / 4, [&](Block block, std::size_t first) {
      Matrix squares(block.rows, anchors.rows);
      kernels::all_distances(block, centers, squares.values.data());
      for (std::size_t i = 0; i < block.rows; ++i) {
        if (!std::isfinite(squares(i, 0))) require_finite(table_.view(), {first + i, nullptr, 1});
        visit(first + i, squares.row(i));
      }
    });
  }

 private:
  static const MatrixView& checked(const MatrixView& x, std::size_t cols) {
    require_table(x);
    require(x.cols == cols, "X has ", x.cols, " columns, but the model was fitted on ", cols, ".");
    return x;
  }

  Team team_;
  Table table_;
};

}  // namespace

std::vector<Label> predict(const Model& model, const MatrixView& x, const RunOptions& run) {
  constexpr std::size_t kTooFewToScreen = 8;
  const NewRows rows(model, x, run);
  std::vector<Label> labels;
  if (x.rows <= kTooFewToScreen) {
    labels.resize(x.rows);
    rows.for_distances(model.anchors, [&](std::size_t row, std::span<const double> squares) {
      labels[row] = static_cast<Label>(argmin(squares));
    });
  } else {
    labels = Sketch(rows.table(), find_bulk(Padded(model.anchors))).nearest(model.anchors);
  }
  relabel(labels, model.anchor_labels, rows.table().team());
  return labels;
}

Matrix predict_proba(const Model& model, const MatrixView& x, const RunOptions& run) {
  const NewRows rows(model, x, run);
  Matrix chances(x.rows, model.n_clusters());
  rows.for_distances(model.anchors, [&](std::size_t row, std::span<const double> squares) {
    const double least = squares[argmin(squares)];
    const std::span<double> out = chances.row(row);
    for (std::size_t a = 0; a < squares.size(); ++a) {
      out[static_cast<std::size_t>(model.anchor_labels[a])] +=
          squares[a] == least ? 1.0 : std::exp((least - squares[a]) / (2 * model.variance));
    }
    const double total = sum_of(out);
    for (double& chance : out) chance /= total;
  });
  return chances;
}

std::vector<std::uint8_t> is_outlier(const Model& model, const MatrixView& x,
                                     const RunOptions& run) {
  const NewRows rows(model, x, run);
  std::vector<std::uint8_t> outliers(x.rows, 1);
  rows.for_distances(model.anchors, [&](std::size_t row, std::span<const double> squares) {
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
