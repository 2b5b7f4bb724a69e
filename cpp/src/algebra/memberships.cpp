#include "algebra/memberships.hpp"

#include <algorithm>

#include "kernels/math.hpp"
#include "runtime/order.hpp"

namespace kwise {

Matrix by_cluster(const Matrix& logs, std::span<const Label> clusters, std::size_t k) {
  const Matrix chances = to_chances(logs);
  Matrix sums(logs.rows, k, 1e-130);
  for (std::size_t i = 0; i < logs.rows; ++i) {
    for (std::size_t c = 0; c < logs.cols; ++c)
      sums(i, static_cast<std::size_t>(clusters[c])) += chances(i, c);
  }
  kernels::log_all(sums.values);
  return sums;
}

Matrix to_chances(Matrix logs, double sharpness) {
  for (std::size_t i = 0; i < logs.rows; ++i) {
    const std::span<double> row = logs.row(i);
    double top = row[0];
    for (const double cell : row) top = std::max(top, cell);
    for (double& cell : row) cell = (cell - top) * sharpness;
  }
  kernels::exp_all(logs.values);
  for (std::size_t i = 0; i < logs.rows; ++i) {
    const double factor = 1 / sum_of(logs.row(i));
    for (double& cell : logs.row(i)) cell *= factor;
  }
  return logs;
}

Matrix one_hot(std::span<const Label> labels, std::size_t k) {
  Matrix shares(labels.size(), k);
  for (std::size_t i = 0; i < labels.size(); ++i)
    shares(i, static_cast<std::size_t>(labels[i])) = 1;
  return shares;
}

std::vector<Label> top_labels(const Matrix& scores) {
  std::vector<Label> labels(scores.rows);
  for (std::size_t i = 0; i < scores.rows; ++i)
    labels[i] = static_cast<Label>(argmax(scores.row(i)));
  return labels;
}

}  // namespace kwise
