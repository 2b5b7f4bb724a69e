#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "data/columns.hpp"
#include "data/shapes.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "preprocess/coupling.hpp"
#include "preprocess/powers.hpp"
#include "preprocess/significance.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostDegree = 100;
constexpr std::size_t kMostFeatures = 4096;

/// Scales each column into [-1, 1] by a power of two, so that no power overflows.
void choose_scaling(Coupling& coupling, const ColumnSummary& columns, bool standardize) {
  coupling.scaling = unit_scaling(columns.mean.size());
  for (std::size_t j = 0; j < columns.mean.size(); ++j) {
    const double shift = standardize ? columns.mean[j] : 0.0;
    const double extent =
        std::max(std::abs(columns.maximum[j] - shift), std::abs(columns.minimum[j] - shift));
    const double scale = inverse_power_of_two(extent);
    coupling.scaling.shift[j] = shift;
    coupling.scaling.scale[j] = scale;
    coupling.units.push_back(
        1 / (standardize && !is_constant(columns, j) ? scale * columns.spread[j] : scale));
  }
}

/// Sets the powers' means, and returns their covariance matrix.
Matrix measure_powers(Coupling& coupling, const Table& table, const ColumnSummary& columns) {
  const std::size_t degree = coupling.degree;
  const std::size_t features = table.cols() * degree;
  // Sums about the powers of the mean do not cancel, and need no pass of their own.
  std::vector<double>& means = coupling.means;
  for (std::size_t j = 0; j < table.cols(); ++j) {
    const double mean = (columns.mean[j] - coupling.scaling.shift[j]) * coupling.scaling.scale[j];
    for (std::size_t p = 1; p <= degree; ++p) means.push_back(std::pow(mean, p));
  }
  const Padded zero(1, features);
  const std::vector<Label> same(Table::kMostBlockRows, 0);
  ThreadPool::Stage stage(table.pool(), "correlations", table.rows());
  const Padded sums = table.pool().reduce(
      Chunks::for_sums(table.rows(), features * ((features / 16) + 1),
                       features * features * features / 16),
      [&](Range range) {
        Padded part(features + 1, features);
        read_powers(table, range, degree, means, [&](Block block, std::size_t) {
          kernels::add_cross_products(block, block, part.data(), true);
          kernels::add_offsets(block, same.data(), nullptr, 1.0, zero, part.row(features).data());
          stage.advance(block.rows);
        });
        return part;
      },
      [](Padded& total, const Padded& part) { total += part; });

  const auto n = static_cast<double>(table.rows());
  const std::span<const double> offsets = sums.row(features);
  Matrix covariance(features, features);
  for (std::size_t a = 0; a < features; ++a) {
    means[a] += offsets[a] / n;
    for (std::size_t b = a; b < features; ++b) {
      covariance(a, b) = (sums.row(a)[b] - (offsets[a] * offsets[b] / n)) / n;
    }
    // An even power of a column of -c and +c is constant too.
    if (is_constant(columns, a / degree) || covariance(a, a) * n <= 1e-12 * sums.row(a)[a] ||
        covariance(a, a) <= 1e-31 * means[a] * means[a]) {
      covariance(a, a) = 0;
    }
  }
  return mirrored(std::move(covariance));
}

Matrix significant_correlations(const Matrix& covariance, std::size_t n) {
  const double critical = critical_correlation(n);
  std::vector<double> spreads(covariance.rows);
  for (std::size_t a = 0; a < spreads.size(); ++a) spreads[a] = std::sqrt(covariance(a, a));
  Matrix r(covariance.rows, covariance.cols);
  for (std::size_t a = 0; a < r.rows; ++a) {
    for (std::size_t b = 0; b < r.cols; ++b) {
      if (spreads[a] == 0 || spreads[b] == 0) continue;
      const double value = std::clamp(covariance(a, b) / (spreads[a] * spreads[b]), -1.0, 1.0);
      if (std::abs(value) > critical) r(a, b) = value;
    }
    if (spreads[a] > 0) r(a, a) = 1;
  }
  return r;
}

/// Row c maps the scaled powers to feature c, up to a factor that the z-score removes. The weights
/// unit^p / p! are compared as logarithms, since they may be far outside the range of a double.
Matrix feature_rows(const Coupling& coupling) {
  std::vector<double> log_weights;
  for (const double unit : coupling.units) {
    double log_weight = 0;
    for (std::size_t p = 1; p <= coupling.degree; ++p) {
      log_weights.push_back(log_weight += std::log(unit / static_cast<double>(p)));
    }
  }
  Matrix rows = coupling.matrix;
  for (std::size_t c = 0; c < rows.rows; ++c) {
    const std::span<double> row = rows.row(c);
    double top = std::numeric_limits<double>::lowest();
    for (std::size_t a = 0; a < row.size(); ++a)
      top = row[a] != 0 ? std::max(top, log_weights[a]) : top;
    for (std::size_t a = 0; a < row.size(); ++a) {
      if (row[a] != 0) row[a] *= std::exp(log_weights[a] - top);
    }
  }
  return rows;
}

Matrix z_score_coefficients(const Coupling& coupling, const Matrix& covariance, ThreadPool& pool) {
  Padded rows(feature_rows(coupling));
  const Padded right(covariance);
  const std::size_t features = rows.rows();
  pool.for_each(Chunks(features, features * features / 8, features / 16), [&](Range range) {
    Padded left(range.size(), features);
    kernels::multiply(rows.block().slice(range.begin, range.size()), right, left.data());
    for (std::size_t i = 0; i < range.size(); ++i) {
      const std::span<double> row = rows.row(range.begin + i);
      const double variance = std::inner_product(row.begin(), row.end(), left.row(i).begin(), 0.0);
      const double factor = variance > 0 ? 1 / std::sqrt(variance) : 0.0;
      for (double& cell : row) cell *= factor;
    }
  });
  return transposed(rows.matrix());
}

}  // namespace

Coupling fit_coupling(const MatrixView& x, const ColumnSummary& columns,
                      const CouplingOptions& options, ThreadPool& pool) {
  const std::size_t degree = options.degree;
  require(degree >= 1 && degree <= kMostDegree, "degree is ", degree,
          ", but it must be from 1 to the limit of ", kMostDegree, ".");
  require(x.cols * degree <= kMostFeatures, "X has ", x.cols, " columns, which at degree ", degree,
          " make ", x.cols * degree, " coupled features. The limit is ", kMostFeatures,
          ". Use fewer columns or a lower degree.");
  Coupling coupling;
  coupling.degree = degree;
  choose_scaling(coupling, columns, options.standardize);
  const Matrix covariance = measure_powers(coupling, Table(x, coupling.scaling, pool), columns);
  coupling.matrix = significant_correlations(covariance, x.rows);
  coupling.coefficients = z_score_coefficients(coupling, covariance, pool);
  return coupling;
}

Coupling coupling(const MatrixView& x, const CouplingOptions& options, const RunOptions& run) {
  ThreadPool pool(run);
  return fit_coupling(x, summarize(x, pool), options, pool);
}

void validate(const Coupling& coupling) {
  require_part(coupling.degree >= 1 && coupling.degree <= kMostDegree, "degree");
  const std::size_t d = coupling.units.size();
  const std::size_t features = d * coupling.degree;
  require_part(d > 0 && has_size(coupling.units, d) && is_valid(coupling.scaling, d), "scaling");
  require_part(has_size(coupling.means, features), "means");
  require_part(has_shape(coupling.matrix, features, features), "matrix");
  require_part(has_shape(coupling.coefficients, features, features), "coefficients");
}

}  // namespace kwise
