#include "methods/cluster/questions.hpp"

#include <cmath>
#include <map>
#include <queue>

#include "constraints/closure.hpp"
#include "data/distinct.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kDrafts = 3000;
constexpr std::size_t kCommitteeSize = 24;

double entropy(double probability) {
  const double p = 0.01 + (0.98 * probability);
  return (-p * std::log(p)) - ((1 - p) * std::log(1 - p));
}

/// Heavy hypotheses that differ, as a query by committee has them (Seung et al., 1992). Their
/// weights are flattened, since the questions that matter most are those that could overturn the
/// favourite.
struct Committee {
  std::vector<const Hypothesis*> members;
  std::vector<double> weights;
  /// Each member's probabilities for the core.
  std::vector<Memberships> beliefs;
  /// How surely each point is typical of its cluster, so that its answers speak for that.
  std::vector<double> sureness;
  /// The worth of comparing two clusters for the first time. Where dips set them apart, little else
  /// is in doubt.
  double unmet = 0.0;

  explicit Committee(const Search& search) : sureness(search.sample.core, 0.0) {
    std::map<std::size_t, std::size_t> seats;
    for (const std::size_t h : heaviest(search.hypotheses, search.hypotheses.size())) {
      const Hypothesis& member = search.hypotheses[h];
      if (members.size() == kCommitteeSize || member.k() == 1 || ++seats[member.k()] > 4) continue;
      members.push_back(&member);
      weights.push_back(tuning::kCommitteeFlat * member.log_weight);
    }
    if (members.empty()) {
      members.push_back(&search.hypotheses[search.best]);
      weights.push_back(0);
    }
    softmax(weights);
    unmet = tuning::kUnmet + (separation(*members[0], search.space) * tuning::kUnmetApart);
    const std::vector<std::size_t> paired = search.sample.paired_points();
    beliefs = search.sample.pool().map(members.size(), [&](std::size_t m) {
      const double inverse_temperature =
          std::clamp(members[m]->evidence.inverse_temperature, tuning::kLeastSharp, 1.0);
      Memberships found = members[m]->memberships;
      // A paired point's label has seen its answers, and so counts for more than the membership.
      const std::vector<Label> labels = decided_labels(*members[m], search);
      for (const std::size_t i : paired)
        found[i].offer(labels[i], found[i].values[0] + (tuning::kPairedNats / inverse_temperature));
      for (Membership& row : found) row = row.tempered(inverse_temperature);
      return found;
    });
    for (std::size_t m = 0; m < members.size(); ++m) {
      for (std::size_t i = 0; i < sureness.size(); ++i)
        sureness[i] += weights[m] * probability_together(beliefs[m][i], beliefs[m][i]);
    }
  }
};

struct Question {
  /// Of points. The less sure one comes first.
  Pair pair;
  /// How unsure the committee is of the answer, most of all where its members disagree.
  double doubt = 0.0;
  /// A bit for each member that expects "same". Questions with the same bits settle one dispute.
  std::uint32_t sides = 0;
};

/// Each cluster's point to compare others with: a sure one, in a long chain of must-links.
std::vector<std::size_t> pivots_of(const Committee& committee, std::size_t m,
                                   const std::vector<double>& standing) {
  std::vector<std::size_t> pivots(committee.members[m]->k(), 0);
  std::vector<double> best(pivots.size(), -1.0);
  for (std::size_t i = 0; i < standing.size(); ++i) {
    const auto c = static_cast<std::size_t>(committee.beliefs[m][i].labels[0]);
    if (standing[i] <= best[c]) continue;
    best[c] = standing[i];
    pivots[c] = i;
  }
  return pivots;
}

/// Pairs that a member has in one cluster, which test levels, merges and splits; and the least sure
/// points beside the pivots of their likely clusters.
std::vector<Pair> draft_pairs(const Committee& committee, const std::vector<double>& standing,
                              std::size_t count, Random random) {
  const std::size_t n = standing.size();
  std::vector<Pair> pairs;
  if (n * n <= 4 * count) {
    for (std::size_t a = 0; a < n; ++a) {
      for (std::size_t b = 0; b < a; ++b) pairs.push_back({a, b});
    }
    return pairs;
  }
  const std::vector<std::size_t> favourites = pivots_of(committee, 0, standing);
  for (std::size_t m = 0; m < committee.members.size(); ++m) {
    const Hypothesis& member = *committee.members[m];
    const auto mates = members_of(std::span(member.groups.labels).first(n), member.k());
    const std::vector<std::size_t> pivots = pivots_of(committee, m, standing);
    const auto pivot_beside = [&](std::size_t point) {
      return favourites[static_cast<std::size_t>(committee.beliefs[0][point].labels[0])];
    };
    for (const std::size_t pivot : evenly_spaced(pivots, 100))
      pairs.push_back({pivot, pivot_beside(pivot)});
    for (std::size_t draft = 0; draft * committee.members.size() < count; ++draft) {
      const std::size_t a = random.below(n);
      const auto& own = mates[member.groups[a]];
      const std::size_t b = draft % 4 == 0 && member.k() <= tuning::kMostMixed
                                ? random.below(n)
                                : own[random.below(own.size())];
      pairs.push_back({draft % 4 == 1 ? pivot_beside(a) : a, draft % 2 == 1 ? pivot_beside(b) : b});
    }
  }
  std::vector<std::size_t> unsure =
      order_by(n, [&](std::size_t i) { return committee.sureness[i]; });
  unsure.resize(std::min(n, count / 4));
  for (const std::size_t i : unsure) {
    for (const Label label : committee.beliefs[0][i].labels) {
      if (label >= 0) pairs.push_back({i, favourites[static_cast<std::size_t>(label)]});
    }
  }
  return pairs;
}

std::vector<Question> consult(const Committee& committee, const std::vector<Pair>& pairs,
                              ThreadPool& pool) {
  std::vector<Question> questions(pairs.size());
  pool.for_each(Chunks(pairs.size(), 64 * committee.members.size()), [&](Range range) {
    for (std::size_t q = range.begin; q < range.end; ++q) {
      auto [unsure, sure] = pairs[q];
      if (committee.sureness[unsure] > committee.sureness[sure]) std::swap(unsure, sure);
      double same = 0;
      double spread = 0;
      std::uint32_t sides = 0;
      for (std::size_t m = 0; m < committee.members.size(); ++m) {
        const double p =
            probability_together(committee.beliefs[m][unsure], committee.beliefs[m][sure]);
        same += committee.weights[m] * p;
        spread += committee.weights[m] * p * (1 - p);
        sides |= p > 0.5 ? 1U << m : 0U;
      }
      questions[q] = {{unsure, sure}, entropy(same) - (tuning::kOwnDoubt * spread), sides};
    }
  });
  return questions;
}

/// What has been asked, so far and in this round, which makes like questions worth less.
class Asked {
 public:
  Asked(const Committee& committee, const std::vector<double>& standing,
        const std::vector<Answer>& answers)
      : committee_(&committee), standing_(&standing), uses_(standing.size(), 0.0) {
    for (const auto& [pair, same] : answers) note(pair).votes += same ? 1 : -1;
  }

  /// Each check of a broken must-link uses up a part of the need for one.
  void add(const Question& question) {
    note(question.pair).votes -= 0.4;
    ++disputes_[{question.sides, clusters_of(question.pair)}];
  }

  [[nodiscard]] double worth(const Question& question) const {
    const auto [unsure, sure] = question.pair;
    const std::vector<double>& sureness = committee_->sureness;
    const auto clusters = clusters_of(question.pair);
    const auto found = meetings_.find(clusters);
    const auto [count, votes] = found == meetings_.end() ? Meetings() : found->second;
    const auto dispute = disputes_.find({question.sides, clusters});
    const double repeats = dispute == disputes_.end() ? 0.0 : dispute->second;
    // An answer places an unsure point only if the other is sure, and best if that is tied down.
    const double for_point = question.doubt + (0.6 * sureness[sure]) -
                             (tuning::kReuse * uses_[unsure]) +
                             (tuning::kPivot * std::min((*standing_)[sure] - sureness[sure], 1.0));
    // Two typical points speak for their clusters, until those have met a few times. However far
    // apart two clusters lie, the judge may call them one.
    double for_clusters = std::min(2 * question.doubt, 1.0) / (1 + count);
    if (clusters.first != clusters.second)
      for_clusters = std::max(for_clusters, count == 0  ? committee_->unmet
                                            : votes > 0 ? tuning::kCheck
                                                        : 0.0);
    return for_point + (sureness[unsure] * for_clusters) - (tuning::kCrowd * std::log1p(count)) -
           (tuning::kRepeat * repeats);
  }

 private:
  struct Meetings {
    double count = 0.0;
    /// The must-links less the cannot-links.
    double votes = 0.0;
  };

  Meetings& note(Pair pair) {
    const std::vector<double>& sureness = committee_->sureness;
    ++uses_[sureness[pair.first] <= sureness[pair.second] ? pair.first : pair.second];
    Meetings& meetings = meetings_[clusters_of(pair)];
    ++meetings.count;
    return meetings;
  }

  [[nodiscard]] std::pair<Label, Label> clusters_of(Pair pair) const {
    const Memberships& beliefs = committee_->beliefs[0];
    return std::minmax(beliefs[pair.first].labels[0], beliefs[pair.second].labels[0]);
  }

  const Committee* committee_;
  const std::vector<double>* standing_;
  std::vector<double> uses_;
  std::map<std::pair<Label, Label>, Meetings> meetings_;
  /// In this round.
  std::map<std::pair<std::uint32_t, std::pair<Label, Label>>, double> disputes_;
};

bool are_copies(const Table& table, Pair rows) {
  const Matrix both = table.gather(select(std::array{rows.first, rows.second}));
  return hash_row(both.row(0).data(), both.cols) == hash_row(both.row(1).data(), both.cols);
}

}  // namespace

std::vector<Pair> choose_questions(const Search& search, const Pairs& answered,
                                   const std::vector<Pair>& unknown, std::size_t count,
                                   Random random) {
  const Sample& sample = search.sample;
  const Committee committee(search);
  const Closure closure(answered);
  const auto rows_of = [&](Pair pair) {
    const auto [low, high] = std::minmax(sample.rows[pair.first], sample.rows[pair.second]);
    return Pair{low, high};
  };
  std::map<std::size_t, double> lengths;
  for (const std::size_t row : paired_rows(answered)) ++lengths[closure.chain_of(row)];
  // A row that the judge could not compare may be unclear to them.
  std::map<std::size_t, double> puzzles;
  for (const auto [a, b] : unknown) {
    ++puzzles[a];
    ++puzzles[b];
  }
  std::vector<double> standing = committee.sureness;
  for (const std::size_t i : sample.paired_points())
    standing[i] *= 1 + std::log1p(lengths[closure.chain_of(sample.rows[i])]);
  for (std::size_t i = 0; i < standing.size(); ++i)
    standing[i] /= puzzles.contains(sample.rows[i]) ? 1 + puzzles[sample.rows[i]] : 1.0;
  std::vector<Pair> pairs = draft_pairs(committee, standing, kDrafts + (4 * count), random);
  for (Pair& pair : pairs)
    pair = {std::min(pair.first, pair.second), std::max(pair.first, pair.second)};
  sort_unique(pairs);
  std::erase_if(pairs, [&](Pair pair) {
    return closure.settles(rows_of(pair)) || std::ranges::binary_search(unknown, rows_of(pair));
  });
  std::vector<Question> questions = consult(committee, pairs, sample.pool());
  Asked asked(committee, standing, sample.answers);
  // Worth only falls, so a question that stays on top after its renewal is the best.
  std::priority_queue<std::pair<double, std::size_t>> queue;
  for (std::size_t q = 0; q < questions.size(); ++q) {
    for (const std::size_t point : {questions[q].pair.first, questions[q].pair.second})
      questions[q].doubt -=
          puzzles.contains(sample.rows[point]) ? 0.3 * puzzles[sample.rows[point]] : 0.0;
    queue.emplace(asked.worth(questions[q]), q);
  }
  std::vector<Pair> picked;
  std::set<Pair> chains;
  while (picked.size() < count && !queue.empty()) {
    const auto [before, q] = queue.top();
    queue.pop();
    if (const double now = asked.worth(questions[q]); now < before) {
      queue.emplace(now, q);
      continue;
    }
    const Pair rows = rows_of(questions[q].pair);
    if (are_copies(*sample.table, rows) || !chains.insert(closure.chains_of(rows)).second) continue;
    sample.pool().checkpoint();
    asked.add(questions[q]);
    picked.push_back(rows);
  }
  return picked;
}

}  // namespace kwise
