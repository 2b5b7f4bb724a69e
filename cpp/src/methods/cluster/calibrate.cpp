#include "methods/cluster/calibrate.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/softmax.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kProbes = 400;

double mean_top(const Matrix& probabilities) {
  double total = 0;
  for (std::size_t i = 0; i < probabilities.rows; ++i)
    total += std::ranges::max(probabilities.row(i));
  return total / static_cast<double>(probabilities.rows);
}

struct Reliability {
  double accuracy = 0.0;
  /// The share of rows whose cluster the memberships know nothing of.
  double floor = 0.0;
};

/// The posterior mean over the memberships' inverse temperature, the floor and the error rate.
Reliability reliability_of(const Hypothesis& best, const std::vector<Answer>& answers) {
  const Memberships probes = evenly_spaced(best.memberships, kProbes);
  const double even = 1 / static_cast<double>(best.k());
  std::vector<Reliability> options;
  std::vector<double> weights;
  std::vector<double> together(answers.size());
  for (const double inverse_temperature : {0.06, 0.12, 0.2, 0.35, 0.6, 1.0, 1.7, 3.0}) {
    const double top = mean_confidence(probes, inverse_temperature);
    for (std::size_t a = 0; a < answers.size(); ++a) {
      together[a] = probability_together(
          best.memberships[answers[a].pair.first].tempered(inverse_temperature),
          best.memberships[answers[a].pair.second].tempered(inverse_temperature));
    }
    for (const double floor : {0.0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6}) {
      for (const auto& [error_rate, prior] : {std::pair(0.002, 1.0), {0.08, 0.1}}) {
        double nats = std::log(prior) - (floor > 0 ? 1 : 0);
        for (std::size_t a = 0; a < answers.size(); ++a) {
          const double chance = std::lerp(even, together[a], (1 - floor) * (1 - floor));
          const double same = std::lerp(error_rate, 1 - error_rate, chance);
          nats += std::log(answers[a].same ? same : 1 - same);
        }
        options.push_back({std::lerp(top, even, floor), floor});
        weights.push_back(nats);
      }
    }
  }
  softmax(weights);
  Reliability mean;
  for (std::size_t i = 0; i < options.size(); ++i) {
    mean.accuracy += weights[i] * options[i].accuracy;
    mean.floor += weights[i] * options[i].floor;
  }
  return mean;
}

}  // namespace

Calibration calibrate(const Search& search, const Classifier& classifier) {
  const Sample& sample = search.sample;
  const Hypothesis& best = search.hypotheses[search.best];
  if (best.k() == 1) return {};
  // The last points are the unpaired ones, if there are any.
  const auto rows = std::span(sample.rows).last(std::min(sample.size(), kProbes));
  Matrix probabilities(rows.size(), classifier.predictor->n_clusters());
  classifier.for_probabilities(sample.table->view(), select(rows), sample.pool(),
                               [&](const Matrix& some, std::size_t first) {
                                 std::ranges::copy(some.values, probabilities.row(first).begin());
                               });
  // Rivals that join or cut clusters which dips set apart cast no doubt on a row's place.
  double target = std::min(mean_confidence(search),
                           std::lerp(search.consensus, 1.0, separation(best, search.space)));
  Calibration found;
  if (!sample.answers.empty()) {
    const auto count = static_cast<double>(sample.answers.size());
    const double weight = count / (count + tuning::kCalibrationAnswers);
    const Reliability seen = reliability_of(best, evenly_spaced(sample.answers, 1000));
    target = std::lerp(target, seen.accuracy, weight);
    found.floor = weight * seen.floor;
  }
  for (int halving = 0; halving < 8; ++halving) {
    const double step = std::ldexp(2.0, -halving);
    const double excess = mean_top(found.apply(probabilities)) - target;
    if (std::abs(excess) < 0.002) return found;
    found.power = std::max(found.power * std::exp(excess > 0 ? -step : step), 0.05);
  }
  // Clusters that lie far apart stay sure at any temperature.
  const double confidence = mean_top(found.apply(probabilities));
  const double even = 1 / static_cast<double>(probabilities.cols);
  if (confidence > target + 0.01)
    found.floor =
        std::lerp(found.floor, 1.0, std::min((confidence - target) / (confidence - even), 0.9));
  return found;
}

}  // namespace kwise
