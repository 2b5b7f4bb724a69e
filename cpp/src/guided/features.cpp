#include "guided/features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algebra/algebra.hpp"
#include "algebra/spectrum.hpp"
#include "guided/tails.hpp"
#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "runtime/order.hpp"
#include "table/columns.hpp"

namespace kwise {
namespace {

/// Features are clipped here, so that no new row's squares overflow.
constexpr double kFarthest = 1e30;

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
bool stretch_telling_columns(FeatureMap& map, const Padded& z_scores,
                             const std::vector<Answer>& answers, Team& team) {
  const bool wide = z_scores.cols() > kMostFeatures / 2;
  const std::vector<double> closeness =
      closeness_of_links(z_scores, wide ? answers : std::vector<Answer>());
  const Matrix columns = transposed(z_scores.matrix());
  const double by_chance = 2 / std::sqrt(static_cast<double>(columns.cols));
  std::vector<double> gaps(columns.rows);
  team.for_each(Chunks(columns.rows, 64 * columns.cols), [&](Range range) {
    for (std::size_t j = range.begin; j < range.end; ++j) {
      gaps[j] = gappiness({columns.row(j).begin(), columns.row(j).end()}) - by_chance;
      map.scales[j] *=
          std::exp(std::clamp(std::max(closeness[j], 4 * gaps[j]), 0.0, kMostLogStretch));
    }
  });
  return gaps[argmax(gaps)] > 0.05 + (by_chance / 2);
}

}  // namespace

Padded Featurizer::operator()(Block rows) const {
  const FeatureMap& map = *map_;
  Padded z(rows.rows, rows.cols);
  for (std::size_t i = 0; i < rows.rows; ++i) std::copy_n(rows.row(i), rows.cols, z.row(i).data());
  std::vector<double> logs(rows.rows);
  for (std::size_t j = 0; j < rows.cols; ++j) {
    if (map.bends[j] == 0) continue;
    for (std::size_t i = 0; i < rows.rows; ++i) {
      z.row(i)[j] =
          std::clamp(map.bends[j] * (rows.row(i)[j] - map.anchors[j]), -kFarthest, kFarthest);
      logs[i] = 1 + std::abs(z.row(i)[j]);
    }
    kernels::log_all(logs);
    for (std::size_t i = 0; i < rows.rows; ++i) z.row(i)[j] = std::copysign(logs[i], z.row(i)[j]);
  }
  for (std::size_t i = 0; i < rows.rows; ++i) {
    const std::span<double> row = z.row(i);
    for (std::size_t j = 0; j < rows.cols; ++j) {
      row[j] = std::min(std::max((row[j] - map.means[j]) * map.scales[j], -kFarthest), kFarthest);
    }
  }
  if (map.axes.empty()) return z;
  Padded projected(rows.rows, axes_.cols());
  kernels::multiply(z, axes_, projected.data());
  return projected;
}

Features fit_features(const Sample& sample, bool standardize, Team& team) {
  const std::size_t d = sample.blurred.cols;
  const Padded rows(sample.blurred);
  const ColumnSummary given = summarize(sample.blurred, team);
  // Working units can be tiny beside a row that was left out, so the columns are rescaled first.
  const Scaling rescaled = working_scaling(given, standardize);
  Features found{
      {std::vector<double>(d, 0.0), std::vector<double>(d, 0.0), given.mean, rescaled.scale, {}}};
  FeatureMap& map = found.map;
  if (standardize) {
    const Matrix columns = transposed(sample.blurred);
    team.for_each(Chunks(d, 64 * columns.cols), [&](Range range) {
      for (std::size_t j = range.begin; j < range.end; ++j) {
        if (is_constant(given, j)) continue;
        std::vector<double> column(columns.row(j).begin(), columns.row(j).end());
        for (double& value : column) value *= rescaled.scale[j];
        const Bend bend = choose_bend(std::move(column));
        map.anchors[j] = bend.anchor / rescaled.scale[j];
        map.bends[j] = bend.bend * rescaled.scale[j];
      }
    });
    found.is_skewed =
        4 * std::count(map.bends.begin(), map.bends.end(), 0.0) < 3 * std::ssize(map.bends);
    map.means.assign(d, 0.0);
    map.scales.assign(d, 1.0);
    const ColumnSummary bent = summarize(Featurizer(map)(rows).block(), team);
    map.means = bent.mean;
    for (std::size_t j = 0; j < d; ++j)
      map.scales[j] = is_constant(bent, j) ? 0 : 1 / bent.spread[j];
    found.has_gaps = stretch_telling_columns(map, Featurizer(map)(rows), sample.answers, team);
  }

  const std::size_t width = std::clamp<std::size_t>(rows.rows() / 2, 1, kMostFeatures);
  const Matrix z = Featurizer(map)(rows).matrix();
  const Spectrum axes = leading_axes(z, width);
  if (axes.vectors.rows > 0 && axes.vectors.rows < d) map.axes = transposed(axes.vectors);
  return found;
}

}  // namespace kwise
