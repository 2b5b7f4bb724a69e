#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "constraints/pairs.hpp"
#include "kwise/matrix.hpp"

namespace kwise {

/// Loopy belief propagation (Pearl, 1988) along the pairs. An answer is wrong with a fixed chance,
/// so its pull on a row is bounded, and enough evidence from the data or from other answers
/// overrules it.
class BeliefPropagation {
 public:
  BeliefPropagation(const std::vector<Answer>& answers, double inverse_temperature,
                    double error_rate)
      : answers_(&answers), inverse_temperature_(inverse_temperature), error_rate_(error_rate) {}

  /// n x k memberships from the rows' log densities. The messages carry over to the next call.
  Matrix update(Matrix log_probabilities, std::size_t rounds);

 private:
  [[nodiscard]] Matrix with_messages(Matrix log_probabilities) const;

  const std::vector<Answer>* answers_;
  double inverse_temperature_;
  double error_rate_;
  /// Row 2a goes to the first row of answer a, and row 2a + 1 to the second.
  Matrix messages_;
};

}  // namespace kwise
