#include "methods/cluster/search.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "data/checks.hpp"
#include "data/distinct.hpp"
#include "methods/cluster/features.hpp"
#include "methods/cluster/noise_test.hpp"
#include "methods/cluster/ranking.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

using Ks = std::vector<std::size_t>;

constexpr std::size_t kFirstTop = 12;

bool holds(const Ks& ks, std::size_t k) { return std::binary_search(ks.begin(), ks.end(), k); }

Ks from_to(std::size_t first, std::size_t last) {
  Ks ks;
  for (std::size_t k = first; k <= last; ++k) ks.push_back(k);
  return ks;
}

void add_hypotheses(Search& search, Spaces& spaces, const Ks& ks, Random random, ThreadPool& pool) {
  spaces.prepare(ks.back(), random.stream(0));
  ThreadPool::Stage stage(pool, "candidates for k", ks.size() * kStarts);
  for (auto& found : pool.map(ks.size() * kStarts, [&](std::size_t task) {
         const std::size_t k = ks[ks.size() - 1 - (task % ks.size())];
         auto proposed = spaces.propose(k, static_cast<Start>(task / ks.size()),
                                        random.stream(k).stream(task / ks.size()));
         stage.advance();
         return proposed;
       })) {
    std::move(found.begin(), found.end(), std::back_inserter(search.hypotheses));
  }
}

/// Picks the best of the hypotheses whose k is allowed, and scores each k.
void rank(Search& search, const Ks& allowed, ThreadPool& pool) {
  std::erase_if(search.hypotheses, [&](const Hypothesis& h) { return !holds(allowed, h.k); });
  search.log_weights = log_weights(search.hypotheses, search.sample.answers.size());
  const std::vector<double> agreement =
      expected_agreement(search.hypotheses, search.log_weights, pool);
  search.best = argmax(agreement);
  search.selection.candidates.clear();
  for (const std::size_t k : allowed) {
    Candidate& candidate = search.selection.candidates.emplace_back(
        Candidate{k, 0.0, 0.0, "no start kept this many groups"});
    for (std::size_t h = 0; h < agreement.size(); ++h) {
      if (search.hypotheses[h].k == k)
        candidate = {k, std::max(candidate.score, agreement[h]), 0.0, ""};
    }
  }
}

void search_given_range(Search& search, Spaces& spaces, const Ks& ks, std::size_t distinct,
                        Random random, ThreadPool& pool) {
  // More groups than asked for can still be joined by the answers, or lose one on the way.
  Ks starts = ks;
  const std::size_t top = ks.back();
  if (!search.sample.answers.empty())
    append(starts, Ks{top + 1, top + 1 + (top / 2), 2 * top, 3 * top});
  std::erase_if(starts, [&](std::size_t k) {
    return k > top && k > std::min<std::size_t>(distinct / 3, 40);
  });
  sort_unique(starts);
  add_hypotheses(search, spaces, starts, random, pool);
  if (std::none_of(search.hypotheses.begin(), search.hypotheses.end(),
                   [&](auto& h) { return holds(ks, h.k); })) {
    search.hypotheses.push_back(spaces.plain(ks[0], random.stream(1)));
  }
  rank(search, ks, pool);
  search.selection.range_too_short = ks.size() > 1 && search.hypotheses[search.best].k == top;
}

void search_growing_range(Search& search, Spaces& spaces, std::size_t fewest, std::size_t distinct,
                          Random random, ThreadPool& pool) {
  const std::size_t least =
      std::clamp<std::size_t>(fewest, 2, std::min(distinct, kMostGuidedClusters));
  const std::size_t limit =
      std::max(least, std::min({distinct, search.z.rows / 3, kMostGuidedClusters / 2}));
  search.hypotheses.push_back(spaces.plain(least, random.stream(1)));
  std::size_t top = std::min(std::max(kFirstTop, least + 4), limit);
  for (std::size_t first = least;; first = top + 1, top = std::min(top + (top / 2), limit)) {
    add_hypotheses(search, spaces, from_to(first, top), random, pool);
    rank(search, from_to(least, top), pool);
    const std::size_t best = search.hypotheses[search.best].k;
    search.selection.range_too_short = best == kMostGuidedClusters / 2;
    // Few answers cannot ask for many clusters, but gaps in the data can.
    const std::size_t reached = std::max(best, finest_separated_k(search.hypotheses));
    if (top == limit || 4 * (reached - least + 2) <= 3 * (top - least + 2)) return;
  }
}

}  // namespace

Search search_clusterings(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                          bool may_be_noise, Random random) {
  ThreadPool& pool = table.pool();
  const Ks given = checked_k_range(options.k_range);
  require(given.empty() || given.back() <= kMostGuidedClusters, "cluster was asked for ",
          given.empty() ? 0 : given.back(), " clusters, but its limit is ", kMostGuidedClusters,
          ". Use subkmeans for more.");
  if (!given.empty()) require_clusters(table, given[0]);

  Search search;
  search.sample = draw_sample(table, pairs, given.empty() ? 1 : given[0], random.stream(0));
  search.selection.scored_rows = search.sample.rows.size();
  const Features features = fit_features(search.sample, options.standardize, pool);
  search.features = features.steps;
  search.z = apply_steps(search.features, Padded(search.sample.dequantized), pool).matrix();
  search.exact_z = apply_steps(search.features, Padded(search.sample.values), pool).matrix();

  const std::size_t distinct = count_distinct(Table(search.exact_z, pool), 3 * kMostGuidedClusters);
  Ks ks = given;
  std::erase_if(ks, [&](std::size_t k) { return k == 1 || k > distinct; });

  const bool one_allowed = given.empty() || given[0] == 1;
  const bool only_one = given.empty() ? distinct == 1 : ks.empty();
  require(one_allowed || !only_one, "cluster was asked for at least ", given.empty() ? 0 : given[0],
          " clusters, but the rows that it searches on have only ", distinct,
          " distinct values. Use subkmeans.");
  const bool noise = !only_one && one_allowed && may_be_noise && pairs.cannot_link.empty() &&
                     options.min_clusters <= 1 && !features.has_gaps &&
                     looks_like_noise(search.z, features.is_skewed, random.stream(1), pool);
  if (only_one || noise) {
    search.hypotheses.push_back(
        {1, std::vector<Label>(search.z.rows, 0), Matrix(search.z.rows, 1)});
    search.log_weights.push_back(0);
    search.selection.candidates.push_back({1, 1.0, 0.0, ""});
    for (const std::size_t k : given.empty() && noise ? Ks{2} : ks) {
      search.selection.candidates.push_back(
          {k, 0.0, 0.0, "the data is no more clustered than noise"});
    }
  } else {
    Spaces spaces(search.z, search.sample.answers, pool);
    if (given.empty()) {
      search_growing_range(search, spaces, options.min_clusters, distinct, random.stream(2), pool);
    } else {
      search_given_range(search, spaces, ks, distinct, random.stream(2), pool);
    }
    const char* reason = pairs.cannot_link.empty() ? "the data is more clustered than noise"
                                                   : "some rows cannot link";
    if (one_allowed)
      search.selection.candidates.insert(search.selection.candidates.begin(),
                                         {1, 0.0, 0.0, reason});
  }
  for (const std::size_t k : given) {
    if (k > distinct)
      search.selection.candidates.push_back(
          {k, 0.0, 0.0, concat("X has only ", distinct, " distinct rows")});
  }
  return search;
}

}  // namespace kwise
