#include "methods/cluster/survey.hpp"

#include <algorithm>
#include <utility>

#include "data/distinct.hpp"
#include "methods/cluster/copies.hpp"
#include "methods/cluster/draw.hpp"
#include "methods/cluster/far_rows.hpp"
#include "methods/cluster/mixed_rows.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {
namespace {

/// The first space, after dropping the scattered points, which would widen every scale, and near
/// copies.
FeatureSpace clean_space(Sample& sample, FeatureChoices& choices, std::size_t fewest) {
  for (int round = 0;; ++round) {
    choices = fit_features(sample, false);
    if (choices.ways.empty()) return {};
    if (!choices.mixed && distinct_points(sample, choices.ways[0], 2 * fewest) < 2 * fewest) {
      choices = fit_features(sample, true);
      return {sample, choices.ways[0]};
    }
    FeatureSpace space(sample, choices.ways[0]);
    if (round == 2 || sample.size() < 20) return space;
    const std::vector<bool> scattered = scattered_points(space.z, space.graph, sample.pool());
    const std::vector<bool> copied =
        choices.mixed ? std::vector<bool>(sample.size()) : near_copies(space.graph);
    const std::vector<bool> paired = sample.are_paired();
    std::vector<std::size_t> kept = positions(sample.size());
    std::erase_if(kept, [&](std::size_t i) { return (scattered[i] || copied[i]) && !paired[i]; });
    if (kept.size() == sample.size() || kept.size() < 2 * fewest) return space;
    sample.keep(kept);
  }
}

Hypotheses communities_in(const FeatureSpace& space, const Sample& sample, Random random,
                          std::size_t most_k, std::size_t likely_k = 0) {
  const Brief brief{&sample, &space, {}, 2, random, most_k, likely_k};
  Hypotheses found;
  run_tasks(found, propose_communities(brief), brief);
  return found;
}

/// `likely_k` is what a smaller sample has shown.
void choose_space(Survey& survey, std::size_t fewest, std::size_t likely_k, Random random) {
  Sample& sample = survey.search.sample;
  FeatureSpace first = clean_space(sample, survey.choices, fewest);
  const double clumped = first.graph.clumped;
  double most = 0;
  for (std::size_t way = 0; way < survey.choices.ways.size(); ++way) {
    const Features& features = survey.choices.ways[way];
    FeatureSpace space = way == 0 ? std::exchange(first, {}) : FeatureSpace(sample, features);
    // Dropping columns can make unlike rows equal.
    if (way > 0 && (space.graph.clumped > clumped + tuning::kMostClumped ||
                    distinct_points(sample, features, 2 * fewest) < 2 * fewest))
      continue;
    space.prepare(sample.plan->is_cosine(), sample.pool());
    Hypotheses found = communities_in(space, sample, random, tuning::kMostClusters, likely_k);
    const Hypothesis none;
    const Hypothesis& best = found.empty() ? none : found[heaviest(found, 1)[0]];
    const double nats = best.dips + features.head_start +
                        (best.dips >= tuning::kClearDip ? features.if_clear : 0.0);
    if (way > 0 && nats <= most) continue;
    most = nats;
    survey.dips = best.dips;
    survey.k = best.k();
    survey.search.space = std::move(space);
    survey.search.hypotheses = std::move(found);
  }
}

/// Whether the nominal columns agree on groups among themselves, or one is known to matter.
bool categories_speak(const std::vector<ColumnProfile>& columns) {
  double shared = 0;
  for (const ColumnProfile& column : columns) {
    if (column.is_nominal && (column.answer_score > tuning::kFollowsAnswers || column.weight > 1))
      return true;
    shared += column.shared_information;
  }
  return shared > tuning::kSharedInformation;
}

/// Brings in the nominal columns. If the numbers' density dips, the graph stays theirs, and
/// categories that merely go with them are left out: each would split the groups by its levels.
void add_categories(Survey& survey, const Features& features, Random random) {
  const Sample& sample = survey.search.sample;
  FeatureSpace& space = survey.search.space;
  const bool outweighed = std::ranges::any_of(
      survey.choices.columns,
      [](const ColumnProfile& column) { return column.is_nominal && column.weight > 2; });
  if (!outweighed && survey.dips >= tuning::kLeastDip &&
      space.graph.clumped <= tuning::kMostClumped) {
    if (!categories_speak(survey.choices.columns)) return;
    space.features = features;
    space.z = sample.transformed(features.steps, true);
  } else {
    space = FeatureSpace(sample, features);
    space.has_density = false;
  }
  space.prepare(false, sample.pool());
  space.mixed_rows = mixed_rows(sample, survey.choices.columns);
  const std::vector<Label> together(std::min(sample.core, tuning::kFitPoints), 0);
  space.one_class_fit = LatentClasses(space.mixed_rows, together, 1).left_out_fit(together);
  Hypotheses& found = survey.search.hypotheses = communities_in(
      space, sample, random, space.has_density ? survey.most_k() : tuning::kMostClusters);
  survey.k = found.empty() ? 1 : found[heaviest(found, 1)[0]].k();
}

}  // namespace

std::size_t Survey::most_k() const {
  return std::clamp(4 * k, 2 * tuning::kMostMixed, tuning::kMostClusters);
}

std::size_t distinct_points(const Sample& sample, const Features& features, std::size_t enough) {
  // The first few usually settle it.
  const auto among = [&](std::size_t count) {
    return count_distinct(
        Table(sample.transformed(positions(count), features.steps, false), sample.pool()), enough);
  };
  return 2 * enough < sample.size() && among(2 * enough) == enough ? enough : among(sample.size());
}

Survey survey_table(const Table& table, const Plan& plan, const Pairs& pairs, std::size_t fewest,
                    Random random) {
  const std::size_t most = std::min(table.rows(), tuning::kMostPoints);
  std::size_t likely_k = 0;
  for (std::size_t size = std::max(tuning::kFirstPoints, fewest * tuning::kPointsPerCluster / 4);;
       size *= 4) {
    Survey survey{.drawn = std::min(size, most)};
    survey.search.sample = draw_sample(table, plan, pairs, survey.drawn, fewest, random.stream(0));
    choose_space(survey, fewest, likely_k, random);
    if (const auto& mixed = survey.choices.mixed) add_categories(survey, *mixed, random);
    const std::size_t points = survey.search.sample.size();
    const bool enough = 4 * points >= size && points >= survey.k * tuning::kPointsPerCluster &&
                        (survey.search.space.is_mixed() ||
                         survey.search.space.graph.clumped <= tuning::kMostClumped);
    if (enough || size >= most) return survey;
    // If the points were in clumps, the true k may be far higher.
    likely_k = points >= 8 * survey.k && survey.search.space.graph.clumped <= tuning::kMostClumped
                   ? survey.k
                   : 0;
  }
}

}  // namespace kwise
