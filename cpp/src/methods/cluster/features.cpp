#include "methods/cluster/features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/columns.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "methods/cluster/column_profile.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/steps.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Adds the principal axes if they are fewer than the columns, or if mixtures need the leading
/// ones.
Spectrum add_axes(Transforms& steps, const Sample& sample) {
  const std::size_t width = std::clamp<std::size_t>(sample.size() / 2, 2, tuning::kGraphFeatures);
  Spectrum axes =
      leading_axes(sample.transformed(axis_points(sample), steps, true), width, sample.pool());
  const std::size_t d = axes.vectors.cols;
  if (axes.vectors.rows > 0 && (axes.vectors.rows < d || d > tuning::kMixtureFeatures))
    steps.push_back(linear_step(transposed(axes.vectors)));
  return axes;
}

Features by_direction(const Sample& sample) {
  const std::size_t d = sample.table->cols();
  Features found{{unit_length_step(d)}, 1};
  const std::vector<double> mean =
      column_means(sample.transformed(axis_points(sample), found.steps, true));
  found.steps.push_back(scaling_step({mean, std::vector<double>(d, 1.0)}));
  add_axes(found.steps, sample);
  // What all embeddings share says nothing, so directions are measured from their mean.
  if (d > tuning::kMixtureFeatures)
    found.steps.push_back(unit_length_step(found.steps.back()->outputs()));
  return found;
}

/// Logarithms and z-scores; or without `standardize`, one common scale.
Features on_one_scale(const std::vector<ColumnProfile>& columns, bool standardize) {
  const std::size_t d = columns.size();
  std::vector<double> offsets(d);
  std::vector<double> slopes(d);
  Scaling scaling = unit_scaling(d);
  const double widest = std::ranges::max(columns, {}, &ColumnProfile::spread).spread;
  for (std::size_t j = 0; j < d; ++j) {
    offsets[j] = columns[j].log.offset;
    slopes[j] = columns[j].log.slope;
    scaling.shift[j] = columns[j].mean;
    if (const double spread = standardize ? columns[j].spread : widest; spread > 0)
      scaling.scale[j] = 1 / spread;
  }
  Features found;
  if (std::ranges::count(slopes, 0.0) < std::ssize(slopes))
    found.steps.push_back(signed_log_step(offsets, slopes));
  found.steps.push_back(scaling_step(std::move(scaling), kFeatureLimit));
  found.scaled_steps = found.steps.size();
  return found;
}

Features weighted(Features features, const std::vector<double>& weights) {
  if (std::ranges::count(weights, 1.0) < std::ssize(weights))
    features.steps.push_back(scaling_step({std::vector<double>(weights.size(), 0.0), weights}));
  return features;
}

/// Adds the weighted columns, and their whitened form if they are few and correlated. Z-scores hide
/// the gaps between long, tilted groups.
void add_ways(std::vector<Features>& ways, Features features, const Sample& sample, bool whiten) {
  Features whitened = features;
  const Spectrum axes = add_axes(features.steps, sample);
  ways.push_back(std::move(features));
  if (!whiten || axes.values.empty() || axes.values.size() > tuning::kMostWhitened ||
      axes.values[0] < 3 * axes.values.back())
    return;
  std::vector<double> factors;
  factors.reserve(axes.values.size());
  for (const double value : axes.values)
    factors.push_back(std::sqrt(axes.values[0] / (value + (0.02 * axes.values[0]))));
  whitened.steps.push_back(linear_step(transposed(scaled_rows(axes.vectors, factors))));
  whitened.head_start -= tuning::kSpaceMargin;
  ways.push_back(std::move(whitened));
}

}  // namespace

std::vector<std::size_t> axis_points(const Sample& sample) {
  const std::size_t affordable =
      std::max(sample.table->rows() / 4, (std::size_t{1} << 21U) / sample.table->cols());
  return evenly_spaced(positions(sample.size()),
                       std::clamp<std::size_t>(affordable, 300, tuning::kCorePoints));
}

FeatureChoices fit_features(const Sample& sample, const ClusterOptions& options, bool keep_all) {
  const bool cosine = options.metric == Metric::cosine;
  const bool standardize = options.standardize && !cosine;
  const std::vector<ColumnProfile> columns = profile_columns(sample, standardize);
  const auto count = [&](const auto& holds) { return std::ranges::count_if(columns, holds); };
  FeatureChoices found;
  found.is_skewed = 4 * count([](const ColumnProfile& column) { return column.log.slope != 0; }) >
                    std::ssize(columns);
  found.has_valleys = count(&ColumnProfile::has_valley) > 0;
  found.has_dependence = count(&ColumnProfile::is_dependent) > 0;
  found.is_irregular = 2 * count([](const ColumnProfile& column) {
                         return column.kurtosis > 3 || column.is_discrete;
                       }) >
                       std::ssize(columns);
  if (cosine) {
    found.ways.push_back(by_direction(sample));
    return found;
  }

  const Features scaled = on_one_scale(columns, standardize);
  const auto relevant = count(&ColumnProfile::is_relevant);
  const auto unrelated_discrete = count(
      [](const ColumnProfile& column) { return column.is_discrete && !column.is_relevant(); });
  const bool many_discrete = std::cmp_greater(unrelated_discrete, tuning::kManyDiscrete);
  const auto loose = count([](const ColumnProfile& column) {
    return column.spread > 0 && !column.is_relevant() && !column.is_discrete;
  });
  found.only_categories = relevant == 0 && loose == 0 && !many_discrete;
  const auto weights = [&](bool with_discrete, bool with_loose) {
    std::vector<double> all;
    for (const ColumnProfile& column : columns) {
      const bool kept = column.is_relevant() || (column.is_discrete ? with_discrete : with_loose);
      all.push_back(kept && column.spread > 0 ? 1.0 : 0.0);
    }
    return all;
  };
  // Each level of an unrelated flag would split every group.
  add_ways(found.ways, weighted(scaled, weights(keep_all || relevant == 0 || many_discrete, true)),
           sample, standardize && !keep_all);
  // A few of many flags would be all gaps, since those are hardly dequantised.
  const auto continuous = count(
      [](const ColumnProfile& column) { return column.is_relevant() && !column.is_discrete; });
  if ((many_discrete ? continuous > 0 : relevant > 0 && loose > 0) && !keep_all) {
    Features few = weighted(scaled, weights(false, false));
    few.head_start = loose > relevant ? tuning::kSpaceMargin : -tuning::kSpaceMargin;
    add_ways(found.ways, std::move(few), sample, standardize);
  }
  return found;
}

}  // namespace kwise
