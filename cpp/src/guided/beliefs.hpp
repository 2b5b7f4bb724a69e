#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "pairs/pairs.hpp"

namespace kwise {

/// Belief propagation along the pairs. An answer is wrong with a fixed chance, so its pull on a row
/// is bounded, and enough evidence from the data or from other answers overrules it.
class Beliefs {
 public:
  Beliefs(const std::vector<Answer>& answers, double sharpness, double error_rate)
      : answers_(&answers), sharpness_(sharpness), error_rate_(error_rate) {}

  /// n x k memberships from the rows' log densities. The messages carry over to the next call.
  Matrix update(Matrix logs, std::size_t rounds);

  /// The expected number of wrong answers, as of the last update.
  [[nodiscard]] double expected_errors() const;

 private:
  [[nodiscard]] Matrix with_messages(Matrix logs) const;

  const std::vector<Answer>* answers_;
  double sharpness_;
  double error_rate_;
  /// Row 2a goes to the first row of answer a, and row 2a + 1 to the second.
  Matrix messages_;
  /// What each of those rows believes without that message.
  Matrix cavities_;
};

/// Moves single rows until none can raise its log chance plus the worth of the answers it keeps.
void honour_answers(std::vector<Label>& labels, const Matrix& logs,
                    const std::vector<Answer>& answers, double error_rate);

}  // namespace kwise
