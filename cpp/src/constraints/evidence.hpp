#pragma once

#include <vector>

#include "constraints/pairs.hpp"
#include "kwise/matrix.hpp"

namespace kwise {

struct Evidence {
  /// The log probability of the answers, up to a constant that depends on them alone.
  double log_likelihood = 0.0;
  /// The power of the memberships that predicts the answers best, on average.
  double inverse_temperature = 1.0;
};

/// How well memberships that did not see the answers predict them. `log_probabilities` is n x k.
///
/// It averages over how sure the model may be, how often answers are wrong, and how much the user
/// favours one kind of pair. That last freedom keeps the share of must-links from deciding k.
Evidence weigh_answers(const Matrix& log_probabilities, const std::vector<Answer>& answers);

/// The chance that two rows with these memberships are in one cluster.
double probability_together(std::span<const double> first, std::span<const double> second);

}  // namespace kwise
