#include "methods/cluster/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "data/labels.hpp"
#include "linalg/softmax.hpp"
#include "metrics/adjusted_rand.hpp"
#include "runtime/order.hpp"

namespace kwise {
double separation(const Hypothesis& hypothesis) {
  constexpr double kNoGapConductance = 0.1;
  return std::clamp(
      (kNoGapConductance - hypothesis.conductance) / (kNoGapConductance - kGapConductance), 0.0,
      1.0);
}

std::size_t finest_separated_k(const std::vector<Hypothesis>& hypotheses) {
  std::size_t finest = 0;
  for (const Hypothesis& hypothesis : hypotheses) {
    if (separation(hypothesis) > 0.9) finest = std::max(finest, hypothesis.k);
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
      const double trust = std::max(separation(rival), rival.k < hypothesis.k ? 0.25 : 0.0);
      outdone = std::max(outdone, trust * std::min(most, rows * (rival.fit - hypothesis.fit)));
    }
    logs.push_back((kAnswerWeight * hypothesis.evidence.log_likelihood) -
                   std::log(static_cast<double>(hypothesis.k)) - outdone);
  }
  return logs;
}

std::vector<double> expected_agreement(const std::vector<Hypothesis>& hypotheses,
                                       std::vector<double> weights, ThreadPool& pool) {
  constexpr std::size_t kMostRivals = 100;
  softmax(weights);
  std::vector<std::size_t> rivals =
      order_by(weights.size(), [&](std::size_t h) { return -weights[h]; });
  rivals.resize(std::min(rivals.size(), kMostRivals));
  std::erase_if(rivals, [&](std::size_t h) { return weights[h] < 1e-4; });
  const double total = sum_of(take(weights, rivals));
  return pool.map(hypotheses.size(), [&](std::size_t h) {
    double agreement = 0;
    for (const std::size_t rival : rivals)
      agreement += weights[rival] / total *
                   adjusted_rand_index(hypotheses[h].labels, hypotheses[rival].labels);
    // Among near ties, a cluster that has no shape of its own is better left out.
    return agreement - (0.05 * hypotheses[h].conductance);
  });
}

}  // namespace kwise
