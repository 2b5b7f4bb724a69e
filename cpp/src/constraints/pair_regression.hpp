#pragma once

#include <span>
#include <vector>

#include "constraints/pairs.hpp"
#include "kernels/padded.hpp"

namespace kwise {

/// Softmax regression whose evidence is pairs: two rows are the same with the probability that
/// they draw one class (Hsu et al., 2019). Unlike a mixture, it need not explain the columns, and
/// so ignores those that the answers do.
struct PairRegression {
  /// The features, whose last column is 1. It must outlive this.
  Block rows;
  std::vector<Answer> answers;
  /// Each row is also drawn to a class, with a weight that may be 0. That keeps the classes where
  /// the answers are silent.
  std::vector<Label> labels;
  std::vector<double> label_weights;
  double ridge = 0.0;
  double error_rate = 0.0;

  /// The columns x classes coefficients, from a start.
  [[nodiscard]] Matrix fit(Matrix start, std::size_t steps) const;
};

}  // namespace kwise
