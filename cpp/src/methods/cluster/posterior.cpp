#include "methods/cluster/posterior.hpp"

#include <algorithm>

#include "linalg/softmax.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "metrics/adjusted_rand.hpp"

namespace kwise {

Posterior::Posterior(const Hypotheses& hypotheses) {
  constexpr double kNegligibleNats = 7;
  for (const std::size_t h : heaviest(hypotheses, tuning::kRivals)) {
    const double log_weight = hypotheses[h].log_weight;
    if (!weights_.empty() && log_weight < weights_[0] - kNegligibleNats) break;
    truths_.push_back(&hypotheses[h].groups);
    weights_.push_back(log_weight);
  }
  softmax(weights_);
}

double Posterior::agreement(const Labeling& groups) const {
  // After the paired ones the points are in random order, so the last ones will do.
  const std::size_t count =
      std::min(groups.labels.size(), std::max(tuning::kCorePoints, 10 * truths_[0]->k()));
  double total = 0;
  for (std::size_t t = 0; t < truths_.size(); ++t) {
    const Labeling& truth = *truths_[t];
    double index = adjusted_rand_index(std::span(groups.labels).last(count),
                                       std::span(truth.labels).last(count));
    // They may miss a small group.
    if (index == 1 && truth.k() != groups.k())
      index = adjusted_rand_index(groups.labels, truth.labels);
    total += weights_[t] * index;
  }
  return total;
}

}  // namespace kwise
