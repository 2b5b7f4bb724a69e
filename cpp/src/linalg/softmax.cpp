#include "linalg/softmax.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/math.hpp"
#include "runtime/order.hpp"

namespace kwise {

namespace {

/// Returns the logarithm of the last row's sum of weights.
double softmax_rows(std::span<double> cells, std::size_t cols, double inverse_temperature) {
  double top = 0;
  for (std::size_t first = 0; first < cells.size(); first += cols) {
    top = std::ranges::max(cells.subspan(first, cols));
    for (double& cell : cells.subspan(first, cols)) cell = (cell - top) * inverse_temperature;
  }
  kernels::exp_all(cells);
  double total = 1;
  for (std::size_t first = 0; first < cells.size(); first += cols) {
    total = sum_of(cells.subspan(first, cols));
    for (double& cell : cells.subspan(first, cols)) cell *= 1 / total;
  }
  return (top * inverse_temperature) + std::log(total);
}

}  // namespace

Matrix by_cluster(const Matrix& log_probabilities, std::span<const Label> clusters, std::size_t k) {
  const Matrix probabilities = to_probabilities(log_probabilities);
  Matrix sums(log_probabilities.rows, k, 1e-130);
  for (std::size_t i = 0; i < log_probabilities.rows; ++i) {
    for (std::size_t c = 0; c < log_probabilities.cols; ++c)
      sums(i, static_cast<std::size_t>(clusters[c])) += probabilities(i, c);
  }
  kernels::log_all(sums.values);
  return sums;
}

Matrix to_probabilities(Matrix log_probabilities, double inverse_temperature) {
  softmax_rows(log_probabilities.values, log_probabilities.cols, inverse_temperature);
  return log_probabilities;
}

double softmax(std::span<double> values) { return softmax_rows(values, values.size(), 1); }

Matrix one_hot(std::span<const Label> labels, std::size_t k) {
  Matrix responsibilities(labels.size(), k);
  for (std::size_t i = 0; i < labels.size(); ++i)
    responsibilities(i, static_cast<std::size_t>(labels[i])) = 1;
  return responsibilities;
}

std::vector<Label> top_labels(const Matrix& scores) {
  std::vector<Label> labels(scores.rows);
  for (std::size_t i = 0; i < scores.rows; ++i)
    labels[i] = static_cast<Label>(argmax(scores.row(i)));
  return labels;
}

}  // namespace kwise
