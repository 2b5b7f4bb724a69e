#pragma once

#include <vector>

#include "constraints/memberships.hpp"
#include "constraints/pairs.hpp"

namespace kwise {

struct Evidence {
  /// The log probability of the answers, up to a constant that depends on them alone.
  double log_likelihood = 0.0;
  /// The power of the memberships that predicts the answers best, on average.
  double inverse_temperature = 1.0;
};

/// How well memberships that did not see the answers predict them.
///
/// It averages over how sure the model may be, how often answers are wrong, and how much the user
/// favours one kind of pair. That last freedom keeps the share of must-links from deciding k.
/// Pairs that were `asked` were picked before their answers were known, so there is no such favour.
Evidence weigh_answers(const Memberships& memberships, std::size_t k,
                       const std::vector<Answer>& answers, bool asked = false);

}  // namespace kwise
