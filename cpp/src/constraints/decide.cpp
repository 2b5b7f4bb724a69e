#include "constraints/decide.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/labels.hpp"
#include "linalg/sparse.hpp"
#include "runtime/disjoint_sets.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A Beta prior on the error rate: as if 20 answers had been seen, with this many wrong.
constexpr double kPriorWrong = 0.1;
constexpr double kPriorAnswers = 20;

class LabelSearch {
 public:
  LabelSearch(const Memberships& memberships, std::size_t k, double inverse_temperature,
              const std::vector<Answer>& answers, ThreadPool& pool)
      : memberships_(&memberships),
        answers_(&answers),
        pool_(&pool),
        inverse_temperature_(inverse_temperature),
        links_(sort_into_rows(
            memberships.size(), memberships.size(), pool,
            [&](const auto& put) {
              for (const auto& [pair, same] : answers) {
                put(pair.first, static_cast<std::uint32_t>(pair.second), same ? 1.0 : -1.0);
                put(pair.second, static_cast<std::uint32_t>(pair.first), same ? 1.0 : -1.0);
              }
            })),
        votes_(k, 0.0) {}

  [[nodiscard]] double error_rate(const std::vector<Label>& labels) const {
    const auto broken = std::ranges::count_if(*answers_, [&](const Answer& answer) {
      return (labels[answer.pair.first] == labels[answer.pair.second]) != answer.same;
    });
    return std::min((static_cast<double>(broken) + kPriorWrong) / (count() + kPriorAnswers), 0.4);
  }

  [[nodiscard]] double log_posterior(const std::vector<Label>& labels) const {
    const double rate = error_rate(labels);
    double total =
        (count() + kPriorAnswers) * ((rate * std::log(rate)) + ((1 - rate) * std::log(1 - rate)));
    for (std::size_t i = 0; i < labels.size(); ++i)
      total += inverse_temperature_ * (*memberships_)[i].log_probability(labels[i]);
    return total;
  }

  /// Moves single rows until none gains.
  std::vector<Label> settle(std::vector<Label> labels) {
    bool moved = true;
    for (int sweep = 0; sweep < 30 && std::exchange(moved, false); ++sweep) {
      pool_->checkpoint();
      const double rate = error_rate(labels);
      for (std::size_t row = 0; row < labels.size(); ++row) {
        if (links_.row(row).size() == 0) continue;
        const Label best = best_label(std::span(&row, 1), labels, std::log((1 - rate) / rate));
        moved = std::exchange(labels[row], best) != best || moved;
      }
    }
    return labels;
  }

  /// Labels each must-linked set as a whole, the largest first, as if no answer were wrong.
  std::vector<Label> whole_sets(std::vector<Label> labels) {
    DisjointSets linked(labels.size());
    for (const auto& [pair, same] : *answers_) {
      if (same) linked.join(pair.first, pair.second);
    }
    std::vector<Label> sets(labels.size());
    for (std::size_t row = 0; row < labels.size(); ++row) {
      sets[row] = static_cast<Label>(linked.find(row));
      if (links_.row(row).size() > 0) labels[row] = -1;
    }
    const auto members = members_of(sets, sets.size());
    for (const std::size_t set :
         order_by(members.size(), [&](std::size_t s) { return ~members[s].size(); })) {
      if (members[set].empty() || labels[set] >= 0) continue;
      const Label best =
          best_label(members[set], labels, std::log((count() + kPriorAnswers) / kPriorWrong));
      for (const std::size_t row : members[set]) labels[row] = best;
    }
    return labels;
  }

 private:
  [[nodiscard]] double count() const { return static_cast<double>(answers_->size()); }

  /// The best common label for some rows, among their own likeliest and those of their partners.
  Label best_label(std::span<const std::size_t> rows, const std::vector<Label>& labels,
                   double worth) {
    options_.assign(1, labels[rows[0]]);
    for (const std::size_t row : rows) {
      options_.insert(options_.end(), (*memberships_)[row].labels.begin(),
                      (*memberships_)[row].labels.end());
      for (std::size_t e = links_.starts[row]; e < links_.starts[row + 1]; ++e) {
        const Label other = options_.emplace_back(labels[links_.columns[e]]);
        if (other >= 0) votes_[static_cast<std::size_t>(other)] += worth * links_.values[e];
      }
    }
    sort_unique(options_);
    Label best = -1;
    double most = 0;
    for (const Label option : options_) {
      if (option < 0) continue;
      double score = std::exchange(votes_[static_cast<std::size_t>(option)], 0.0);
      for (const std::size_t row : rows)
        score += inverse_temperature_ * (*memberships_)[row].log_probability(option);
      if (best >= 0 && (score < most || (score == most && option != labels[rows[0]]))) continue;
      best = option;
      most = score;
    }
    return best;
  }

  const Memberships* memberships_;
  const std::vector<Answer>* answers_;
  ThreadPool* pool_;
  double inverse_temperature_;
  Sparse links_;
  std::vector<double> votes_;
  std::vector<Label> options_;
};

}  // namespace

Decision decide_labels(std::vector<Label> start, const Memberships& memberships, std::size_t k,
                       double inverse_temperature, const std::vector<Answer>& answers,
                       ThreadPool& pool) {
  LabelSearch search(memberships, k, inverse_temperature, answers, pool);
  std::vector<Label> whole = search.settle(search.whole_sets(start));
  std::vector<Label> best = search.settle(std::move(start));
  if (search.log_posterior(whole) > search.log_posterior(best)) best = std::move(whole);
  const double rate = search.error_rate(best);
  return {std::move(best), rate};
}

}  // namespace kwise
