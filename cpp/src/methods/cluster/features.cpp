#include "methods/cluster/features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/columns.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "methods/cluster/level_vectors.hpp"
#include "methods/cluster/missing.hpp"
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

Features weighted(Features features, const std::vector<double>& weights) {
  const std::vector<double> all = take(weights, sources_of(features.steps, weights.size()));
  if (std::ranges::count(all, 1.0) < std::ssize(all))
    features.steps.push_back(scaling_step({std::vector<double>(all.size(), 0.0), all}));
  return features;
}

Features by_direction(const Sample& sample, const std::vector<ColumnProfile>& columns) {
  const std::size_t d = columns.size();
  std::vector<double> weights;
  weights.reserve(d);
  for (const ColumnProfile& column : columns) weights.push_back(column.weight);
  Features found = weighted({{search_imputer(sample, {})}}, weights);
  found.steps.push_back(unit_length_step(d));
  found.scaled_steps = found.steps.size();
  const std::vector<double> mean =
      column_means(sample.transformed(axis_points(sample), found.steps, true));
  found.steps.push_back(scaling_step({mean, std::vector<double>(d, 1.0)}));
  found.axes = add_axes(found.steps, sample).vectors;
  // What all embeddings share says nothing, so directions are measured from their mean.
  if (d > tuning::kMixtureFeatures)
    found.steps.push_back(unit_length_step(found.steps.back()->outputs()));
  return found;
}

/// Logarithms and z-scores, or without `standardize` one common scale; then the categories' vectors
/// and the missing cells. In a `mixed` table, flags are spaced as categories are.
Features on_one_scale(const Sample& sample, const std::vector<ColumnProfile>& columns, bool mixed) {
  const Schema& schema = sample.plan->schema;
  const bool standardize = sample.plan->options.standardize;
  const std::size_t d = columns.size();
  double widest = 0;
  for (std::size_t j = 0; j < d; ++j)
    widest = std::max(widest, schema.is_category(j) ? 0.0 : columns[j].spread);
  std::vector<double> offsets(d);
  std::vector<double> slopes(d);
  Scaling scaling = unit_scaling(d);
  for (std::size_t j = 0; j < d; ++j) {
    const ColumnProfile& column = columns[j];
    if (schema.is_category(j)) continue;
    offsets[j] = column.log.offset;
    slopes[j] = column.log.slope;
    scaling.shift[j] = column.mean;
    double spread = standardize ? column.spread : widest;
    if (mixed && standardize && column.is_nominal) {
      slopes[j] = 0;
      scaling.shift[j] = std::lerp(column.codes[0], column.codes[1], column.levels[1].share);
      spread = (column.codes[1] - column.codes[0]) / mismatch_distance(column);
    }
    if (spread > 0)
      scaling.scale[j] =
          column.weight / spread / std::sqrt(standardize ? column.multiplicity : 1.0);
  }
  Features found{.unit = standardize || widest == 0 ? 1.0 : widest};
  if (std::ranges::count(slopes, 0.0) < std::ssize(slopes))
    found.steps.push_back(signed_log_step(offsets, slopes));
  found.steps.push_back(scaling_step(std::move(scaling), kFeatureLimit));
  if (schema.has_categories())
    found.steps.push_back(category_step(
        d, level_vectors(sample, columns, found.steps, mixed ? tuning::kMixedDither : 1.0)));
  found.steps.push_back(search_imputer(sample, found.steps));
  found.scaled_steps = found.steps.size();
  return found;
}

/// The cells that were drawn for a column say nothing new, so it weighs what the others do.
std::vector<double> weights_of(const std::vector<ColumnProfile>& columns, const auto& weight) {
  const double most = std::ranges::max(columns, {}, &ColumnProfile::observed).observed;
  std::vector<double> all;
  all.reserve(columns.size());
  for (const ColumnProfile& column : columns)
    all.push_back(column.spread > 0 ? weight(column) * std::sqrt(column.observed / most) : 0.0);
  return all;
}

/// The part of the relevant columns that is nominal.
double nominal_share(const std::vector<ColumnProfile>& columns) {
  double nominal = 0;
  double all = 1e-100;
  for (const ColumnProfile& column : columns) {
    if (!column.is_relevant()) continue;
    const double weight = column.weight * column.weight * column.observed / column.multiplicity;
    all += weight;
    nominal += column.is_nominal && !column.has_valley ? weight : 0.0;
  }
  return nominal / all;
}

/// Adds the weighted columns, and their whitened form if they are few and correlated. Z-scores hide
/// the gaps between long, tilted groups.
void add_ways(std::vector<Features>& ways, Features features, const Sample& sample, bool whiten) {
  Features whitened = features;
  const bool is_weighted = features.steps.size() > features.scaled_steps;
  const Spectrum axes = add_axes(features.steps, sample);
  if (!is_weighted) features.axes = axes.vectors;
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

void add_mixed_ways(FeatureChoices& found, Sample& sample, bool whiten) {
  const std::vector<ColumnProfile>& columns = found.columns;
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (columns[j].is_nominal)
      sample.dithers[j].share = std::min(sample.dithers[j].share, tuning::kMixedDither);
  }
  const Features scaled = on_one_scale(sample, columns, true);
  const auto is_continuous = [](const ColumnProfile& column) {
    return column.is_relevant() && column.codes.empty();
  };
  if (std::ranges::any_of(columns, is_continuous))
    add_ways(found.ways, weighted(scaled, weights_of(columns, is_continuous)), sample, whiten);
  // The tests miss much among categories, and there a column of noise does little harm.
  found.mixed = weighted(scaled, weights_of(columns, [](const ColumnProfile&) { return true; }));
  add_axes(found.mixed->steps, sample);
}

}  // namespace

std::vector<std::size_t> axis_points(const Sample& sample) {
  const std::size_t affordable =
      std::max(sample.table->rows() / 4, (std::size_t{1} << 21U) / sample.table->cols());
  return evenly_spaced(positions(sample.size()),
                       std::clamp<std::size_t>(affordable, 300, tuning::kCorePoints));
}

FeatureChoices fit_features(Sample& sample, bool keep_all) {
  const bool cosine = sample.plan->is_cosine();
  const bool standardize = sample.plan->options.standardize && !cosine;
  FeatureChoices found{.columns = profile_columns(sample, standardize)};
  const std::vector<ColumnProfile>& columns = found.columns;
  const auto count = [&](const auto& holds) { return std::ranges::count_if(columns, holds); };
  found.is_skewed = 4 * count([](const ColumnProfile& column) { return column.log.slope != 0; }) >
                    std::ssize(columns);
  found.has_valleys = count(&ColumnProfile::has_valley) > 0;
  found.has_dependence = count(&ColumnProfile::is_dependent) > 0;
  found.is_irregular = 2 * count([](const ColumnProfile& column) {
                         return column.kurtosis > 3 || column.is_discrete;
                       }) >
                       std::ssize(columns);
  if (cosine) {
    found.ways.push_back(by_direction(sample, columns));
    return found;
  }

  // Whitening would undo the caller's weights.
  const bool whiten = standardize && count([](const ColumnProfile& column) {
                                       return column.spread > 0 && column.weight != 1;
                                     }) == 0;
  if (nominal_share(columns) >= tuning::kLeastNominal) {
    add_mixed_ways(found, sample, whiten);
    return found;
  }
  const Features scaled = on_one_scale(sample, columns, false);
  const auto relevant = count(&ColumnProfile::is_relevant);
  const auto unrelated_discrete = count(
      [](const ColumnProfile& column) { return column.is_discrete && !column.is_relevant(); });
  const bool many_discrete = std::cmp_greater(unrelated_discrete, tuning::kManyDiscrete);
  const auto loose = count([](const ColumnProfile& column) {
    return column.spread > 0 && !column.is_relevant() && !column.is_discrete;
  });
  found.only_categories = relevant == 0 && loose == 0 && !many_discrete;
  const auto weights = [&](bool with_discrete, bool with_loose) {
    return weights_of(columns, [&](const ColumnProfile& column) {
      return column.is_relevant() || (column.is_discrete ? with_discrete : with_loose);
    });
  };
  // Each level of an unrelated flag would split every group.
  const bool may_matter = relevant == 0 && (loose == 0 || !sample.answers.empty() ||
                                            !sample.plan->schema.has_categories());
  add_ways(found.ways, weighted(scaled, weights(keep_all || may_matter || many_discrete, true)),
           sample, whiten && !keep_all);
  // A few of many flags would be all gaps, since those are hardly dequantised.
  const auto continuous = count(
      [](const ColumnProfile& column) { return column.is_relevant() && !column.is_discrete; });
  if ((many_discrete ? continuous > 0 : relevant > 0 && loose > 0) && !keep_all) {
    Features few = weighted(scaled, weights(false, false));
    few.head_start = loose > relevant ? tuning::kSpaceMargin : -tuning::kSpaceMargin;
    // In enough rows the tests can be trusted, and a column of noise only draws clear groups out.
    if (loose <= relevant && sample.size() >= tuning::kTestedRows)
      few.if_clear = 2 * tuning::kSpaceMargin;
    add_ways(found.ways, std::move(few), sample, whiten);
  }
  return found;
}

}  // namespace kwise
