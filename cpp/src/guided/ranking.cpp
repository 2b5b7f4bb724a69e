#include "guided/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/order.hpp"
#include "runtime/special.hpp"
#include "table/labels.hpp"

namespace kwise {
namespace {

double pairs_together(const std::vector<std::size_t>& sizes) {
  double pairs = 0;
  for (const std::size_t size : sizes)
    pairs += static_cast<double>(size) * (static_cast<double>(size) - 1);
  return pairs;
}

double adjusted_rand(const Hypothesis& a, const Hypothesis& b) {
  std::vector<std::size_t> cells(a.k * b.k, 0);
  for (std::size_t i = 0; i < a.labels.size(); ++i) {
    ++cells[(static_cast<std::size_t>(a.labels[i]) * b.k) + static_cast<std::size_t>(b.labels[i])];
  }
  std::vector<std::size_t> rows(a.k, 0);
  std::vector<std::size_t> columns(b.k, 0);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    rows[cell / b.k] += cells[cell];
    columns[cell % b.k] += cells[cell];
  }
  const double by_chance =
      pairs_together(rows) * pairs_together(columns) / pairs_together({a.labels.size()});
  const double room = ((pairs_together(rows) + pairs_together(columns)) / 2) - by_chance;
  return room > 0 ? (pairs_together(cells) - by_chance) / room : 1.0;
}

}  // namespace

double cleanness(const Hypothesis& hypothesis) {
  constexpr double kBlurred = 0.1;
  return std::clamp((kBlurred - hypothesis.leak) / (kBlurred - kCleanLeak), 0.0, 1.0);
}

std::size_t finest_clean_k(const std::vector<Hypothesis>& hypotheses) {
  std::size_t finest = 0;
  for (const Hypothesis& hypothesis : hypotheses) {
    if (cleanness(hypothesis) > 0.9) finest = std::max(finest, hypothesis.k);
  }
  return finest;
}

std::vector<double> log_weights(const std::vector<Hypothesis>& hypotheses, std::size_t answers) {
  // No hypothesis is the truth, so the answers get less than their face value.
  constexpr double kAnswerWeight = 0.4;
  // The most nats by which the shape of the data counts; less, the more answers there are.
  const double most = 4 + (4 / (1 + (static_cast<double>(answers) / 30)));
  const double rows = std::min(static_cast<double>(hypotheses[0].labels.size()), 1000.0);
  std::vector<double> logs;
  for (const Hypothesis& hypothesis : hypotheses) {
    // On real data the fit keeps rising with k, so a better one counts only if its clusters are
    // clean, or a little if it has fewer.
    double outdone = 0;
    for (const Hypothesis& rival : hypotheses) {
      const double trust = std::max(cleanness(rival), rival.k < hypothesis.k ? 0.25 : 0.0);
      outdone = std::max(outdone, trust * std::min(most, rows * (rival.fit - hypothesis.fit)));
    }
    logs.push_back((kAnswerWeight * hypothesis.evidence.log_chance) -
                   std::log(static_cast<double>(hypothesis.k)) - outdone);
  }
  return logs;
}

std::vector<double> expected_agreement(const std::vector<Hypothesis>& hypotheses,
                                       std::vector<double> weights, Team& team) {
  constexpr std::size_t kMostRivals = 100;
  softmax(weights);
  std::vector<std::size_t> rivals =
      order_by(weights.size(), [&](std::size_t h) { return -weights[h]; });
  rivals.resize(std::min(rivals.size(), kMostRivals));
  std::erase_if(rivals, [&](std::size_t h) { return weights[h] < 1e-4; });
  const double total = sum_of(take(weights, rivals));
  return team.map(hypotheses.size(), [&](std::size_t h) {
    double agreement = 0;
    for (const std::size_t rival : rivals)
      agreement += weights[rival] / total * adjusted_rand(hypotheses[h], hypotheses[rival]);
    // Among near ties, a cluster that has no shape of its own is better left out.
    return agreement - (0.05 * hypotheses[h].leak);
  });
}

}  // namespace kwise
