#include "methods/cluster/posterior.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/softmax.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "metrics/adjusted_rand.hpp"
#include "metrics/matching.hpp"

namespace kwise {
namespace {

/// After the paired ones the points are in random order, so the last ones will do for comparisons.
std::size_t compared_points(const Labeling& truth) {
  return std::min(truth.labels.size(), std::max(tuning::kCorePoints, 10 * truth.k()));
}

/// The adjusted Rand index: on those points, unless they miss a small group.
double similarity(const Labeling& groups, const Labeling& truth) {
  const std::size_t count = compared_points(truth);
  const double index = adjusted_rand_index(std::span(groups.labels).last(count),
                                           std::span(truth.labels).last(count));
  return index == 1 && truth.k() != groups.k() ? adjusted_rand_index(groups.labels, truth.labels)
                                               : index;
}

}  // namespace

Posterior::Posterior(const Hypotheses& hypotheses) {
  constexpr double kNegligibleNats = 7;
  std::vector<double> twins;
  for (const std::size_t h : heaviest(hypotheses, tuning::kRivals)) {
    const Hypothesis& hypothesis = hypotheses[h];
    if (!weights_.empty() && hypothesis.log_weight < weights_[0] - kNegligibleNats) break;
    const auto is_twin = [&](const Labeling* truth) {
      return truth->k() == hypothesis.k() &&
             similarity(hypothesis.groups, *truth) >= tuning::kTwins;
    };
    const auto t =
        static_cast<std::size_t>(std::ranges::find_if(truths_, is_twin) - truths_.begin());
    if (t == truths_.size()) {
      truths_.push_back(&hypothesis.groups);
      weights_.push_back(hypothesis.log_weight);
      twins.push_back(0);
    }
    twins[t] += std::exp(hypothesis.log_weight - weights_[t]);
  }
  for (std::size_t t = 0; t < twins.size(); ++t)
    weights_[t] += tuning::kTwinPower * std::log(twins[t]);
  softmax(weights_);
}

double Posterior::agreement(const Labeling& groups) const {
  double total = 0;
  for (std::size_t t = 0; t < truths_.size(); ++t)
    total += weights_[t] * similarity(groups, *truths_[t]);
  return total;
}

double Posterior::consensus(const Labeling& groups) const {
  double total = 0;
  for (std::size_t t = 0; t < truths_.size(); ++t) {
    const std::size_t count = compared_points(*truths_[t]);
    total += weights_[t] * matched_share(std::span(groups.labels).last(count),
                                         std::span(truths_[t]->labels).last(count));
  }
  return total;
}

}  // namespace kwise
