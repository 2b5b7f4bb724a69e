#include "methods/cluster/search.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "data/checks.hpp"
#include "graph/dendrogram.hpp"
#include "methods/cluster/noise_test.hpp"
#include "methods/cluster/posterior.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/survey.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

using Ks = std::vector<std::size_t>;
using Candidates = std::map<std::size_t, Candidate>;

/// Whether nothing in the data speaks for groups: no dip, no valley in a column, and columns that
/// are independent, or related as those of Gaussian or uniform noise can be.
bool is_structureless(const Survey& survey, Random random) {
  const FeatureSpace& space = survey.search.space;
  if (space.is_mixed()) return false;
  if (survey.choices.only_categories) return true;
  if (survey.dips >= tuning::kLeastDip || survey.choices.has_valleys) return false;
  // Noise forms neither clumps nor curves.
  const bool curved =
      space.graph.dimension < 0.7 * std::min(space.width, 2.0) && survey.choices.has_dependence;
  if (space.z.rows >= 100 && (curved || space.graph.clumped > 2 * tuning::kMostClumped))
    return false;
  // The tests of single columns miss much in a few rows.
  const bool trusted = space.z.rows >= tuning::kTestedRows || survey.choices.is_irregular;
  return (trusted && !survey.choices.has_dependence) ||
         looks_like_noise(space.z, survey.choices.is_skewed, random, survey.search.sample.pool());
}

/// In a plane, dips are easy to see. Without any, what is not a few blobs is one shape, such as a
/// ring.
bool is_one_shape(const Survey& survey) {
  const Hypothesis& best = survey.search.hypotheses[survey.search.best];
  const auto is_thin = [](const Boundary& boundary) {
    return boundary.across < tuning::kNeck * boundary.within ||
           (boundary.stretch > 1 && boundary.edges > 2 * tuning::kCutEdges);
  };
  return survey.search.space.width <= 2 && best.at_peak < tuning::kLeastPeak &&
         std::ranges::none_of(best.boundaries, is_thin) &&
         (survey.choices.has_dependence || !survey.choices.has_valleys);
}

/// A test can find dependence that is too slight to make groups of.
bool explains_nothing(const Search& search) {
  return std::ranges::none_of(search.hypotheses, [](const Hypothesis& hypothesis) {
    return hypothesis.explained >= tuning::kLeastExplained || hypothesis.dips >= tuning::kLeastDip;
  });
}

/// The hypotheses for any k, if they can help to choose among those for one large, given k.
Hypotheses free_hypotheses(const Search& search, const Brief& brief) {
  if (brief.given.size() != 1 || brief.given[0] <= tuning::kFirstMixtures ||
      search.space.wideness() == 0)
    return {};
  const Brief any_k{brief.sample, brief.space, {}, 2, brief.random, brief.most_k};
  Hypotheses found = search.hypotheses;
  run_tasks(found, propose_averages(any_k), any_k);
  return found;
}

/// Picks the best of the hypotheses whose k is allowed, and scores each k.
void choose(Search& search, const Brief& brief, const Hypotheses& free, Candidates& candidates) {
  // Dequantised copies of one row can be in several clusters, but no predictor could part them.
  std::size_t most = 0;
  for (const Hypothesis& hypothesis : search.hypotheses) most = std::max(most, hypothesis.k());
  most =
      distinct_points(search.sample, search.space.features, std::min(most, tuning::kMostClusters));
  std::erase_if(search.hypotheses, [&](const Hypothesis& hypothesis) {
    return brief.given.empty() ? hypothesis.k() < brief.least_k || hypothesis.k() > most
                               : !std::ranges::binary_search(brief.given, hypothesis.k());
  });
  if (search.hypotheses.empty()) {
    const std::size_t k = brief.given.empty() ? brief.least_k : brief.given[0];
    run_tasks(
        search.hypotheses, {[&] {
          return Hypotheses{from_graph(brief, Labeling(cut_tree(search.space.communities, k)))};
        }},
        brief);
  }
  Hypotheses& all = search.hypotheses;
  const Posterior posterior(all);
  const Posterior for_any_k(free.empty() ? all : free);
  const double top = all[heaviest(all, 1)[0]].log_weight;
  const std::vector<double> agreement = search.sample.pool().map(all.size(), [&](std::size_t h) {
    const double own = posterior.agreement(all[h].groups);
    if (free.empty()) return own;
    // Of the good ways to make k clusters, prefer one that keeps the data's own groups whole.
    return (own + (all[h].log_weight > top - tuning::kContender
                       ? 2 * for_any_k.agreement(all[h].groups)
                       : 0.0)) /
           3;
  });
  search.best = argmax(agreement);
  for (std::size_t h = 0; h < agreement.size(); ++h) {
    Candidate& candidate = candidates[search.hypotheses[h].k()];
    candidate = {search.hypotheses[h].k(), std::max(candidate.score, agreement[h])};
  }
}

}  // namespace

Search search_clusterings(const Table& table, const Plan& plan, const Pairs& pairs,
                          bool may_be_noise, Random random) {
  const ClusterOptions& options = plan.options;
  const Ks given = checked_k_range(options.k_range);
  const std::size_t top =
      given.empty() ? std::max<std::size_t>(options.min_clusters, 1) : given.back();
  require(top <= tuning::kMostClusters, "cluster was asked for ", top,
          " clusters, but its limit is ", tuning::kMostClusters, ". Use subkmeans for more.");
  if (!given.empty()) require_clusters(table, given[0]);
  Survey survey = survey_table(table, plan, pairs, top, random);
  Search& search = survey.search;
  const bool sampled = survey.drawn < table.rows();
  search.selection.scored_rows = sampled ? search.sample.size() : table.rows();

  const std::size_t distinct = distinct_points(search.sample, search.space.features, top + 1);
  Brief brief{&search.sample, &search.space, given,
              std::max<std::size_t>(std::min(options.min_clusters, distinct), 2), random.stream(2)};
  brief.most_k = std::max(survey.most_k(), std::min(4 * top, tuning::kMostClusters));
  std::erase_if(brief.given, [&](std::size_t k) { return k == 1 || k > distinct; });
  const bool one_allowed = given.empty() || given[0] == 1;
  const bool only_one = given.empty() ? distinct == 1 : brief.given.empty();
  require(one_allowed || !only_one, "cluster was asked for at least ", given.empty() ? 0 : given[0],
          " clusters, but the rows that it searches on have only ", distinct,
          " distinct values. Use subkmeans.");
  const bool may_be_one =
      one_allowed && may_be_noise && pairs.cannot_link.empty() && options.min_clusters <= 1;
  const bool noise = !only_one && may_be_one && is_structureless(survey, random.stream(1));

  Candidates candidates;
  for (const std::size_t k : given.empty() ? Ks{1, std::min<std::size_t>(distinct, 2)} : given) {
    const char* reason = pairs.cannot_link.empty() ? "the data is more clustered than noise"
                                                   : "some rows cannot link";
    if (k > 1)
      reason =
          noise ? "the data is no more clustered than noise" : "no candidate kept this many groups";
    candidates[k] = {k, 0.0, 0.0,
                     k > distinct ? concat("X has only ", distinct, " distinct rows") : reason};
  }
  bool one = only_one || noise;
  if (!one) {
    const Hypotheses free = free_hypotheses(search, brief);
    propose_all(search.hypotheses, brief);
    choose(search, brief, free, candidates);
    const std::size_t k = search.hypotheses[search.best].k();
    search.selection.range_too_short =
        given.empty() ? 5 * k > 4 * tuning::kMostClusters || (sampled && 10 * k > survey.drawn)
                      : given.size() > 1 && k == brief.given.back();
    const bool mixed = search.space.is_mixed();
    one = may_be_one && (mixed ? explains_nothing(search) : is_one_shape(survey));
    for (auto& [other, candidate] : candidates) {
      if (one)
        candidate = {other, 0.0, 0.0,
                     mixed ? "the columns hardly depend on each other"
                           : "the density does not dip anywhere"};
    }
  }
  if (one) {
    search.hypotheses = {from_graph(brief, Labeling(std::vector<Label>(search.sample.size(), 0)))};
    search.best = 0;
    candidates[1] = {1, 1.0};
  }
  for (auto& [k, candidate] : candidates)
    search.selection.candidates.push_back(std::move(candidate));
  return std::move(search);
}

}  // namespace kwise
