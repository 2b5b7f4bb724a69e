#pragma once

#include <vector>

#include "methods/cluster/hypothesis.hpp"

namespace kwise {

/// The heavier hypotheses, as the possible truths. They must outlive it. Deciding by expected loss
/// (Wade and Ghahramani, 2018) is safer than taking the heaviest, which few answers pick out by
/// luck. A clustering that m proposers found counts far less than m times: they are no independent
/// witnesses.
class Posterior {
 public:
  explicit Posterior(const Hypotheses& hypotheses);

  /// The expected adjusted Rand index of some clusters with the truth.
  [[nodiscard]] double agreement(const Labeling& groups) const;
  /// The share of the points that are expected to be in their true cluster.
  [[nodiscard]] double consensus(const Labeling& groups) const;

 private:
  std::vector<const Labeling*> truths_;
  std::vector<double> weights_;
};

}  // namespace kwise
