#include "constraints/belief_propagation.hpp"

#include <cmath>

#include "data.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "runtime/order.hpp"

namespace kwise::test {
namespace {

/// Sums over every labeling.
Matrix enumerated(const Matrix& logs, const std::vector<Answer>& answers, double error_rate) {
  Matrix found(logs.rows, logs.cols);
  double total = 0;
  const auto count = static_cast<std::size_t>(std::pow(logs.cols, logs.rows));
  for (std::size_t code = 0; code < count; ++code) {
    std::vector<std::size_t> labels;
    double weight = 1;
    for (std::size_t i = 0, rest = code; i < logs.rows; ++i, rest /= logs.cols)
      weight *= std::exp(logs(i, labels.emplace_back(rest % logs.cols)));
    for (const auto& [pair, same] : answers) {
      const bool kept = (labels[pair.first] == labels[pair.second]) == same;
      weight *= kept ? 1 - error_rate : error_rate;
    }
    for (std::size_t i = 0; i < logs.rows; ++i) found(i, labels[i]) += weight;
    total += weight;
  }
  for (double& cell : found.values) cell /= total;
  return found;
}

}  // namespace

TEST_CASE("belief propagation is exact on trees, and close with a loop") {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Random random(seed);
    Matrix logs = random_block(7, 3, random.stream(0));
    for (double& cell : logs.values) cell *= 5;
    std::vector<Answer> answers;
    for (std::size_t i = 1; i < 6; ++i)
      answers.push_back({{random.below(i), i}, random.below(2) == 0});
    for (const double tolerance : {1e-12, 0.05}) {
      const Matrix exact = enumerated(logs, answers, 0.1);
      BeliefPropagation beliefs(answers, 1.0, 0.1);
      CHECK(squared_distance(beliefs.update(logs, 60).values, exact.values) < tolerance);
      append(answers, {{{4, 6}, true}, {{5, 6}, false}});
    }
  }
}

}  // namespace kwise::test
