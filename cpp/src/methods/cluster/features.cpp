#include "methods/cluster/features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/columns.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "preprocess/steps.hpp"
#include "preprocess/tails.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr double kMostLogStretch = 0.6;

/// For each column, the logarithm of how much closer must-linked rows are than chance would
/// explain.
std::vector<double> closeness_of_links(Block z_scores, const std::vector<Answer>& answers) {
  std::vector<double> squares(z_scores.cols, 0.0);
  double count = 0;
  for (const auto& [pair, same] : answers) {
    if (!same) continue;
    ++count;
    for (std::size_t j = 0; j < z_scores.cols; ++j) {
      squares[j] += std::pow(z_scores.row(pair.first)[j] - z_scores.row(pair.second)[j], 2) / 2;
    }
  }
  for (double& value : squares) {
    value =
        count < 3 ? 0.0 : -std::log(std::max(value / count, 1e-6)) - (2.5 * std::sqrt(2 / count));
  }
  return squares;
}

/// Stretches the columns that have gaps or, in a wide table, along which must-linked rows are
/// close. Without that, a few telling columns are lost among many that are noise. Returns whether
/// some column has a gap beyond doubt.
bool stretch_telling_columns(std::vector<double>& scales, const Padded& z_scores,
                             const std::vector<Answer>& answers, ThreadPool& pool) {
  const bool wide = z_scores.cols() > kMostFeatures / 2;
  const std::vector<double> closeness =
      closeness_of_links(z_scores, wide ? answers : std::vector<Answer>());
  const Matrix columns = transposed(z_scores.matrix());
  const double by_chance = 2 / std::sqrt(static_cast<double>(columns.cols));
  std::vector<double> gaps(columns.rows);
  pool.for_each(Chunks(columns.rows, 64 * columns.cols), [&](Range range) {
    for (std::size_t j = range.begin; j < range.end; ++j) {
      gaps[j] = gappiness({columns.row(j).begin(), columns.row(j).end()}) - by_chance;
      scales[j] *= std::exp(std::clamp(std::max(closeness[j], 4 * gaps[j]), 0.0, kMostLogStretch));
    }
  });
  return gaps[argmax(gaps)] > 0.05 + (by_chance / 2);
}

}  // namespace

Features fit_features(const Sample& sample, bool standardize, ThreadPool& pool) {
  const Matrix& values = sample.dequantized;
  const std::size_t d = values.cols;
  const ColumnSummary given = summarize(values, pool);
  // Working units can be tiny beside a row that was left out, so the columns are rescaled first.
  Scaling scaling{given.mean, working_scaling(given, standardize).scale};
  Features found;
  const auto so_far = [&] { return apply_steps(found.steps, Padded(values), pool); };

  if (standardize) {
    const Matrix columns = transposed(values);
    std::vector<double> offsets(d, 0.0);
    std::vector<double> slopes(d, 0.0);
    pool.for_each(Chunks(d, 64 * columns.cols), [&](Range range) {
      for (std::size_t j = range.begin; j < range.end; ++j) {
        if (is_constant(given, j)) continue;
        std::vector<double> column(columns.row(j).begin(), columns.row(j).end());
        for (double& value : column) value *= scaling.scale[j];
        const LogShift shift = choose_log_shift(std::move(column));
        offsets[j] = shift.offset / scaling.scale[j];
        slopes[j] = shift.slope * scaling.scale[j];
      }
    });
    found.is_skewed = 4 * std::ranges::count(slopes, 0.0) < 3 * std::ssize(slopes);
    found.steps.push_back(signed_log_step(std::move(offsets), std::move(slopes)));
    const ColumnSummary logged = summarize(so_far().block(), pool);
    scaling.shift = logged.mean;
    for (std::size_t j = 0; j < d; ++j)
      scaling.scale[j] = is_constant(logged, j) ? 0 : 1 / logged.spread[j];
    const Padded z_scores = scaling_step(scaling, kFeatureLimit)->apply(so_far(), pool);
    found.has_gaps = stretch_telling_columns(scaling.scale, z_scores, sample.answers, pool);
  }
  found.steps.push_back(scaling_step(std::move(scaling), kFeatureLimit));

  const std::size_t width = std::clamp<std::size_t>(values.rows / 2, 1, kMostFeatures);
  const Matrix axes = leading_axes(so_far().matrix(), width, pool).vectors;
  if (axes.rows > 0 && axes.rows < d) found.steps.push_back(linear_step(transposed(axes)));
  return found;
}

}  // namespace kwise
