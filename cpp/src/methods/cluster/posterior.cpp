#include "methods/cluster/posterior.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/softmax.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "metrics/adjusted_rand.hpp"

namespace kwise {
namespace {

/// The adjusted Rand index. After the paired ones the points are in random order, so the last ones
/// will do, unless they miss a small group.
double similarity(const Labeling& groups, const Labeling& truth) {
  const std::size_t count =
      std::min(groups.labels.size(), std::max(tuning::kCorePoints, 10 * truth.k()));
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

}  // namespace kwise
