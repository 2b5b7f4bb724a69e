#include "methods/cluster/search.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "constraints/decide.hpp"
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
  const auto is_thin = [&](const Boundary& boundary) {
    // A curve is thin here and there by chance, with a short cut, no gap and hardly a dip.
    const bool by_chance = boundary.edges < tuning::kCutEdges && boundary.stretch < 1 &&
                           survey.dips < tuning::kLeastDip / 2;
    return (boundary.across < tuning::kNeck * boundary.within && !by_chance) ||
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
  // A change from the previous clusters has a price too.
  std::vector<double> worth = agreement;
  for (std::size_t h = 0; h < all.size(); ++h)
    worth[h] += tuning::kEarlierShare * all[h].continuity;
  search.best = argmax(worth);
  search.consensus = posterior.consensus(all[search.best].groups);
  for (std::size_t h = 0; h < agreement.size(); ++h) {
    Candidate& candidate = candidates[search.hypotheses[h].k()];
    candidate = {search.hypotheses[h].k(), std::max(candidate.score, agreement[h])};
  }
}

Brief brief_of(const Search& search, Random random) {
  Brief brief{&search.sample, &search.space, search.k_range, search.least_k, random, search.most_k};
  std::erase_if(brief.given, [&](std::size_t k) { return k == 1 || k > search.distinct; });
  return brief;
}

bool is_bound_to_one(const Search& search, const Brief& brief) {
  return search.k_range.empty() ? search.distinct == 1 : brief.given.empty();
}

bool may_be_one(const Search& search, const Pairs& pairs) {
  return (search.k_range.empty() || search.k_range[0] == 1) && pairs.cannot_link.empty() &&
         search.sample.plan->options.min_clusters <= 1;
}

/// Reports each k. If the answer is one cluster, that becomes the last hypothesis.
void conclude(Search& search, const Brief& brief, const Pairs& pairs, Candidates candidates) {
  const bool by_data = search.why_one != nullptr && may_be_one(search, pairs);
  const char* against_one =
      pairs.cannot_link.empty() ? "the data is more clustered than noise" : "some rows cannot link";
  for (const std::size_t k :
       search.k_range.empty() ? Ks{1, std::min<std::size_t>(search.distinct, 2)} : search.k_range) {
    candidates.try_emplace(
        k, Candidate{k, 0.0, 0.0, k == 1 ? against_one : "no candidate kept this many groups"});
  }
  for (auto& [k, candidate] : candidates) {
    if (by_data) candidate = {k, 0.0, 0.0, search.why_one};
    if (k > search.distinct && !candidate.refused.empty() && (k == 2 || !search.k_range.empty()))
      candidate.refused = concat("X has only ", search.distinct, " distinct rows");
  }
  if (by_data || is_bound_to_one(search, brief)) {
    search.best = search.hypotheses.size();
    search.hypotheses.push_back(
        from_graph(brief, Labeling(std::vector<Label>(search.sample.size(), 0))));
    candidates[1] = {1, 1.0};
  }
  const std::size_t k = search.hypotheses[search.best].k();
  search.selection.range_too_short =
      search.k_range.empty()
          ? 5 * k > 4 * tuning::kMostClusters || (search.drawn > 0 && 10 * k > search.drawn)
          : search.k_range.size() > 1 && k > 1 && k == brief.given.back();
  search.selection.candidates.clear();
  for (auto& [other, candidate] : candidates)
    search.selection.candidates.push_back(std::move(candidate));
}

Search search_table(const Table& table, const Plan& plan, const Pairs& pairs, bool stop_at_noise,
                    Random random) {
  const ClusterOptions& options = plan.options;
  const Ks given = checked_k_range(options.k_range);
  const std::size_t top =
      given.empty() ? std::max<std::size_t>(options.min_clusters, 1) : given.back();
  require(top <= tuning::kMostClusters, "cluster was asked for ", top,
          " clusters, but its limit is ", tuning::kMostClusters, ". Use subkmeans for more.");
  if (!given.empty()) require_clusters(table, given[0]);
  Survey survey = survey_table(table, plan, pairs, top, random);
  Search& search = survey.search;
  search.drawn = survey.drawn < table.rows() ? survey.drawn : 0;
  search.selection.scored_rows = search.drawn > 0 ? search.sample.size() : table.rows();
  search.k_range = given;
  search.distinct = distinct_points(search.sample, search.space.features, top + 1);
  search.least_k = std::max<std::size_t>(std::min(options.min_clusters, search.distinct), 2);
  search.most_k = std::max(survey.most_k(), std::min(4 * top, tuning::kMostClusters));
  Brief brief = brief_of(search, random.stream(2));
  brief.likely_k = survey.k;
  const bool only_one = is_bound_to_one(search, brief);
  require(given.empty() || given[0] == 1 || !only_one, "cluster was asked for at least ",
          given.empty() ? 0 : given[0], " clusters, but the rows that it searches on have only ",
          search.distinct, " distinct values. Use subkmeans.");
  const bool doubted = !only_one && may_be_one(search, pairs);
  if (doubted && is_structureless(survey, random.stream(1)))
    search.why_one = "the data is no more clustered than noise";
  Candidates candidates;
  if (!only_one && (search.why_one == nullptr || !stop_at_noise)) {
    const Hypotheses free = free_hypotheses(search, brief);
    propose_all(search.hypotheses, brief);
    choose(search, brief, free, candidates);
  }
  if (const bool mixed = search.space.is_mixed();
      doubted && search.why_one == nullptr &&
      (mixed ? explains_nothing(search) : is_one_shape(survey)))
    search.why_one =
        mixed ? "the columns hardly depend on each other" : "the density does not dip anywhere";
  conclude(search, brief, pairs, std::move(candidates));
  return std::move(search);
}

}  // namespace

Search search_once(const Table& table, const Plan& plan, const Pairs& pairs, Random random) {
  Search search = search_table(table, plan, plan.usable(pairs, table.view()), true, random);
  search.space.diffused = {};
  search.hypotheses = {std::move(search.hypotheses[std::exchange(search.best, 0)])};
  return search;
}

Search start_search(const Table& table, const Plan& plan, const Pairs& pairs, Random random) {
  return search_table(table, plan, pairs, false, random);
}

void update_search(Search& search, const Pairs& pairs, Random random) {
  Brief brief = brief_of(search, random);
  // The leaders go on from here in the next round.
  brief.most_steps = tuning::kRoundSteps;
  search.sample.set_answers(pairs);
  std::erase_if(search.hypotheses,
                [](const Hypothesis& hypothesis) { return hypothesis.k() == 1; });
  Candidates candidates;
  if (!is_bound_to_one(search, brief)) {
    propose_again(search.hypotheses, brief);
    choose(search, brief, {}, candidates);
  }
  conclude(search, brief, pairs, std::move(candidates));
}

double mean_confidence(const Search& search) {
  const Hypothesis& best = search.hypotheses[search.best];
  return mean_confidence(
      best.memberships,
      bounded_inverse_temperature(best.evidence.inverse_temperature, best, search.space));
}

std::vector<Label> decided_labels(const Hypothesis& hypothesis, const Search& search) {
  const Sample& sample = search.sample;
  std::vector<Label> labels = hypothesis.groups.labels;
  if (sample.answers.empty()) return labels;
  const double inverse_temperature = bounded_inverse_temperature(
      tuning::kSearchTemperature * hypothesis.evidence.inverse_temperature, hypothesis,
      search.space);
  std::ranges::copy(
      decide_labels({labels.data(), labels.data() + sample.core}, hypothesis.memberships,
                    hypothesis.k(), inverse_temperature, sample.answers, sample.pool())
          .labels,
      labels.begin());
  return labels;
}

Labeling labels_with_answers(const Search& search) {
  const Hypothesis& best = search.hypotheses[search.best];
  Labeling moved(decided_labels(best, search));
  return moved.k() == best.k() ? moved : best.groups;
}

}  // namespace kwise
