#include "constraints/pair_regression.hpp"

#include <cmath>
#include <numeric>

#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "linalg/lbfgs.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {

Matrix PairRegression::fit(Matrix start, std::size_t steps) const {
  const std::size_t k = start.cols;
  Padded scores = Padded::unset(rows.rows, k);
  std::vector<double> likelihoods(answers.size() + rows.rows);
  const auto objective = [&](std::span<const double> point, std::span<double> gradient) {
    std::ranges::copy(point, start.values.begin());
    kernels::multiply(rows, Padded(start), scores.data());
    const Matrix q = to_probabilities(scores.matrix());
    Padded slopes(rows.rows, k);
    for (std::size_t a = 0; a < answers.size(); ++a) {
      const auto [i, j] = answers[a].pair;
      const double together =
          std::inner_product(q.row(i).begin(), q.row(i).end(), q.row(j).begin(), 0.0);
      const double same = error_rate + ((1 - (2 * error_rate)) * together);
      likelihoods[a] = answers[a].same ? same : 1 - same;
      const double pull = (answers[a].same ? -1 : 1) * (1 - (2 * error_rate)) / likelihoods[a];
      for (std::size_t c = 0; c < k; ++c) {
        slopes.row(i)[c] += pull * q(i, c) * (q(j, c) - together);
        slopes.row(j)[c] += pull * q(j, c) * (q(i, c) - together);
      }
    }
    for (std::size_t i = 0; i < rows.rows; ++i) {
      const auto own = static_cast<std::size_t>(labels[i]);
      likelihoods[answers.size() + i] = q(i, own) + 1e-300;
      for (std::size_t c = 0; c < k; ++c) slopes.row(i)[c] += label_weights[i] * q(i, c);
      slopes.row(i)[own] -= label_weights[i];
    }
    kernels::log_all(likelihoods);
    double value = -sum_of(std::span(likelihoods).first(answers.size())) -
                   std::inner_product(label_weights.begin(), label_weights.end(),
                                      likelihoods.data() + answers.size(), 0.0);
    Padded sums(rows.cols, k);
    kernels::add_cross_products(rows, slopes, sums.data());
    std::ranges::copy(sums.matrix().values, gradient.begin());
    for (std::size_t cell = 0; cell + k < point.size(); ++cell) {
      value += ridge * point[cell] * point[cell] / 2;
      gradient[cell] += ridge * point[cell];
    }
    return value;
  };
  start.values = minimize(objective, start.values, steps);
  return start;
}

}  // namespace kwise
