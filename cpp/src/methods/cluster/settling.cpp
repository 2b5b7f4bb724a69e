#include "methods/cluster/settling.hpp"

#include "methods/cluster/tuning.hpp"
#include "metrics/adjusted_rand.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// The adjusted Rand index on the rows that both have.
double agreement_of(const FixedLabels& a, const FixedLabels& b) {
  std::vector<Label> first;
  std::vector<Label> second;
  for (std::size_t i = 0; i < a.rows.size(); ++i) {
    if (const std::size_t at = position_of(a.rows[i], b.rows); at < b.rows.size()) {
      first.push_back(a.labels[i]);
      second.push_back(b.labels[at]);
    }
  }
  return first == second ? 1.0 : adjusted_rand_index(first, second);
}

}  // namespace

void Settling::record(const Search& search, std::size_t answers) {
  const Sample& sample = search.sample;
  const auto points = order_by(sample.core, [&](std::size_t i) { return sample.rows[i]; });
  std::erase_if(rounds_, [&](const Round& round) { return round.answers >= answers; });
  rounds_.push_back(
      {answers, {take(sample.rows, points), take(labels_with_answers(search).labels, points)}});
  while (rounds_.size() > 1 && rounds_[1].answers + (4 * tuning::kSettledAnswers) <= answers)
    rounds_.erase(rounds_.begin());
}

double Settling::progress() const {
  const Round& now = rounds_.back();
  std::size_t since = now.answers;
  for (std::size_t r = rounds_.size() - 1; r-- > 0;) {
    if (agreement_of(rounds_[r].labels, now.labels) < tuning::kSettledAgreement) break;
    since = rounds_[r].answers;
  }
  // Many clusters take more answers to try.
  const auto k = static_cast<std::size_t>(std::ranges::max(now.labels.labels)) + 1;
  const std::size_t needed =
      std::clamp(4 * k, tuning::kSettledAnswers, 4 * tuning::kSettledAnswers);
  return std::min(static_cast<double>(now.answers - since) / static_cast<double>(needed), 1.0);
}

}  // namespace kwise
