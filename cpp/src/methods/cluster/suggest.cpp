#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "data/columns.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/search.hpp"
#include "runtime/disjoint_sets.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostSuggestions = 10'000;
constexpr std::size_t kDrafts = 4000;
constexpr std::size_t kCommitteeSize = 80;

double entropy(double chance) {
  const double p = 0.01 + (0.98 * chance);
  return (-p * std::log(p)) - ((1 - p) * std::log(1 - p));
}

struct Question {
  /// Once consulted on, the less sure row comes first.
  Pair pair;
  /// How unsure the hypotheses are of the answer, counting their disagreement double.
  double doubt = 0.0;
  /// How surely both rows are typical of their clusters, so that the answer speaks for those.
  double typicality = 0.0;
};

/// Random pairs: half lie within a cluster, and a third build on a row that was asked about.
std::vector<Question> draft_questions(const Search& search, std::size_t count, Random random) {
  const std::size_t n = search.sample.core;
  const Hypothesis& best = search.hypotheses[search.best];
  const auto members = members_of(std::span(best.groups.labels).first(n), best.k());
  std::vector<Pair> pairs;
  for (std::size_t a = 0; a < n && n * n <= 4 * count; ++a) {
    for (std::size_t b = a + 1; b < n; ++b) pairs.push_back({a, b});
  }
  while (pairs.size() < 2 * count && n * n > 4 * count) {
    const std::size_t a = random.below(n);
    const auto& mates = members[best.groups[a]];
    std::size_t b = pairs.size() % 2 == 0 ? random.below(n) : mates[random.below(mates.size())];
    const std::vector<Answer>& answers = search.sample.answers;
    if (pairs.size() % 3 == 0 && !answers.empty()) {
      const Pair asked = answers[random.below(answers.size())].pair;
      b = random.below(2) == 0 ? asked.first : asked.second;
    }
    pairs.push_back({std::min(a, b), std::max(a, b)});
  }
  sort_unique(pairs);
  random.shuffle(pairs);
  std::vector<Question> questions;
  questions.reserve(pairs.size());
  for (const Pair pair : pairs) questions.push_back({pair});
  return questions;
}

/// Drops the questions that the user's answers settle: given ones, and those within a must-link
/// chain.
void drop_settled(std::vector<Question>& questions, const Search& search, const Pairs& answered,
                  std::size_t rows) {
  DisjointSets linked(rows);
  for (const auto [a, b] : answered.must_link) linked.join(a, b);
  std::erase_if(questions, [&](const Question& question) {
    const auto [a, b] = std::minmax(search.sample.rows[question.pair.first],
                                    search.sample.rows[question.pair.second]);
    return linked.find(a) == linked.find(b) ||
           std::binary_search(answered.cannot_link.begin(), answered.cannot_link.end(), Pair{a, b});
  });
}

/// Puts each question to the heavier hypotheses. Their weights are flattened, since the questions
/// that matter most are those that could overturn the favourite.
void consult(std::vector<Question>& questions, const Search& search) {
  const std::vector<std::size_t> committee = heaviest(search.hypotheses, kCommitteeSize);
  std::vector<double> weights;
  weights.reserve(committee.size());
  for (const std::size_t h : committee) weights.push_back(0.2 * search.hypotheses[h].log_weight);
  softmax(weights);

  const std::vector<bool> paired = search.sample.are_paired();
  std::vector<double> same(questions.size(), 0.0);
  std::vector<double> sureness(search.sample.core, 0.0);
  for (std::size_t m = 0; m < committee.size(); ++m) {
    const Hypothesis& member = search.hypotheses[committee[m]];
    Memberships memberships = member.memberships;
    for (std::size_t i = 0; i < memberships.size(); ++i) {
      const double inverse_temperature = std::min(member.evidence.inverse_temperature, 1.0);
      // A paired row's label has seen its answers, and so counts for more than the membership does.
      if (paired[i])
        memberships[i].offer(member.groups.labels[i],
                             memberships[i].values[0] + (1 / inverse_temperature));
      memberships[i] = memberships[i].tempered(inverse_temperature);
      sureness[i] += weights[m] * probability_together(memberships[i], memberships[i]);
    }
    for (std::size_t q = 0; q < questions.size(); ++q) {
      const double chance = probability_together(memberships[questions[q].pair.first],
                                                 memberships[questions[q].pair.second]);
      same[q] += weights[m] * chance;
      questions[q].doubt -= 0.5 * weights[m] * entropy(chance);
    }
  }
  for (std::size_t q = 0; q < questions.size(); ++q) {
    auto& [unsure, sure] = questions[q].pair;
    if (sureness[unsure] > sureness[sure]) std::swap(unsure, sure);
    const double least = sureness[unsure];
    const double most = sureness[sure];
    // An answer places an unsure row only if the other row is sure.
    questions[q].doubt += entropy(same[q]) + (0.6 * most);
    questions[q].typicality = least;
  }
}

/// Picks the most doubtful questions, but favours pairs of clusters and rows that were seldom asked
/// about.
std::vector<Pair> pick(std::vector<Question> questions, const Search& search, std::size_t count,
                       ThreadPool& pool) {
  const Hypothesis& best = search.hypotheses[search.best];
  std::map<std::pair<Label, Label>, double> meetings;
  std::vector<double> uses(search.sample.core, 0.0);
  const auto meetings_of = [&](Pair pair) -> double& {
    return meetings[std::minmax(best.groups.labels[pair.first], best.groups.labels[pair.second])];
  };
  const auto count_as_asked = [&](Pair pair) {
    ++meetings_of(pair);
    for (const std::size_t row : {pair.first, pair.second}) ++uses[row];
  };
  for (const Answer& answer : search.sample.answers) count_as_asked(answer.pair);
  std::vector<Pair> picked;
  while (picked.size() < count && !questions.empty()) {
    pool.checkpoint();
    std::vector<double> worth;
    worth.reserve(questions.size());
    for (const auto& [pair, doubt, typicality] : questions) {
      // A sure row that was asked about before ties the answers together, until it is overused.
      const double as_pivot =
          (0.1 * std::min(uses[pair.second], 1.0)) - (0.015 * uses[pair.second]);
      worth.push_back(doubt + (typicality / (1 + meetings_of(pair))) - (0.1 * uses[pair.first]) +
                      as_pivot);
    }
    const Pair pair = std::exchange(questions[argmax(worth)], questions.back()).pair;
    questions.pop_back();
    count_as_asked(pair);
    const auto [low, high] =
        std::minmax(search.sample.rows[pair.first], search.sample.rows[pair.second]);
    picked.push_back({low, high});
  }
  return picked;
}

}  // namespace

std::vector<Pair> suggest_pairs(const MatrixView& x, std::size_t count, const Pairs& answered,
                                const ClusterOptions& options, const RunOptions& run) {
  require(count <= kMostSuggestions, "Asked for ", count, " pairs, but the limit is ",
          kMostSuggestions, " at a time.");
  ThreadPool pool(run);
  const Plan plan(x, summarize_observed(x, pool), options, pool);
  const Table table(x, plan.scaling, pool);
  const Pairs clean = plan.usable(clean_pairs(answered, x.rows), x);
  const Random random(run.random_state);
  const Search search = search_clusterings(table, plan, clean, false, random);
  std::vector<Question> questions =
      draft_questions(search, kDrafts + (2 * count), random.stream(4).stream(clean.size()));
  drop_settled(questions, search, clean, x.rows);
  consult(questions, search);
  return pick(std::move(questions), search, count, pool);
}

}  // namespace kwise
