#include "constraints/belief_propagation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kernels/math.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

std::size_t receiver(const std::vector<Answer>& answers, std::size_t message) {
  const Pair pair = answers[message / 2].pair;
  return message % 2 == 0 ? pair.first : pair.second;
}

}  // namespace

Matrix BeliefPropagation::with_messages(Matrix log_probabilities) const {
  for (std::size_t m = 0; m < messages_.rows; ++m)
    add_to(log_probabilities.row(receiver(*answers_, m)), messages_.row(m));
  return log_probabilities;
}

Matrix BeliefPropagation::update(Matrix log_probabilities, std::size_t rounds) {
  const std::size_t k = log_probabilities.cols;
  if (messages_.cols != k) messages_ = Matrix(2 * answers_->size(), k);
  // The model is surer of itself than it should be, which matters where an answer disputes it.
  std::vector<bool> softened(log_probabilities.rows, false);
  for (std::size_t m = 0; m < messages_.rows; ++m) {
    const std::size_t row = receiver(*answers_, m);
    if (softened[row]) continue;
    softened[row] = true;
    for (double& cell : log_probabilities.row(row)) cell *= inverse_temperature_;
  }
  for (std::size_t round = 0; round < rounds && messages_.rows > 0; ++round) {
    const Matrix totals = with_messages(log_probabilities);
    Matrix fresh(messages_.rows, k);
    for (std::size_t m = 0; m < fresh.rows; ++m) {
      const std::span<const double> total = totals.row(receiver(*answers_, m));
      for (std::size_t c = 0; c < k; ++c) fresh(m, c) = total[c] - messages_(m, c);
    }
    // What each row believes without the message that it got.
    const Matrix cavities = to_probabilities(fresh);
    for (std::size_t m = 0; m < fresh.rows; ++m) {
      const double if_apart = (*answers_)[m / 2].same ? error_rate_ : 1 - error_rate_;
      for (std::size_t c = 0; c < k; ++c)
        fresh(m, c) = if_apart + ((1 - (2 * if_apart)) * cavities(m ^ 1U, c));
    }
    kernels::log_all(fresh.values);
    for (std::size_t cell = 0; cell < fresh.values.size(); ++cell) {
      messages_.values[cell] +=
          0.7 * (fresh.values[cell] - messages_.values[cell]);  // Damped, for loops.
    }
  }
  return to_probabilities(with_messages(std::move(log_probabilities)));
}

}  // namespace kwise
