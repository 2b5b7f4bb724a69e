#include "constraints/memberships.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kwise {

void Membership::offer(Label label, double log_probability) {
  std::size_t at = 0;
  while (at + 1 < kWidth && labels[at] >= 0 && labels[at] != label) ++at;
  auto value = static_cast<float>(log_probability);
  if (labels[at] == label) {
    value = std::max(value, values[at]) + std::log1p(std::exp(-std::abs(value - values[at])));
  } else if (labels[at] >= 0 && value <= values[at]) {
    return;
  }
  for (; at > 0 && values[at - 1] < value; --at) {
    labels[at] = labels[at - 1];
    values[at] = values[at - 1];
  }
  labels[at] = label;
  values[at] = value;
}

double Membership::log_probability(Label label) const {
  double least = -kUnlisted;
  for (std::size_t at = 0; at < kWidth && labels[at] >= 0; ++at) {
    if (labels[at] == label) return values[at] - values[0];
    least = std::min<double>(least, values[at] - values[0]);
  }
  return least;
}

Membership Membership::tempered(double inverse_temperature) const {
  Membership found{labels, {}};
  float total = 0;
  for (std::size_t at = 0; at < kWidth && labels[at] >= 0; ++at)
    total += found.values[at] =
        std::exp(static_cast<float>(inverse_temperature) * (values[at] - values[0]));
  for (float& value : found.values) value /= total;
  return found;
}

Membership Membership::renamed(std::span<const Label> names) const {
  Membership found;
  for (std::size_t at = 0; at < kWidth && labels[at] >= 0; ++at)
    found.offer(names[static_cast<std::size_t>(labels[at])], values[at]);
  return found;
}

Memberships memberships_of(const Matrix& log_probabilities) {
  Memberships found(log_probabilities.rows);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::span<const double> row = log_probabilities.row(i);
    const double top = std::ranges::max(row);
    for (std::size_t c = 0; c < row.size(); ++c)
      found[i].offer(static_cast<Label>(c), std::max(row[c] - top, -1e3));
  }
  return found;
}

double mean_confidence(const Memberships& rows, double inverse_temperature) {
  double total = 0;
  for (const Membership& row : rows) total += row.tempered(inverse_temperature).values[0];
  return total / static_cast<double>(rows.size());
}

double probability_together(const Membership& first, const Membership& second) {
  double total = 0;
  for (std::size_t a = 0; a < Membership::kWidth; ++a) {
    for (std::size_t b = 0; b < Membership::kWidth; ++b)
      total += first.labels[a] == second.labels[b] ? first.values[a] * second.values[b] : 0.0F;
  }
  return std::min(total, 1.0);
}

}  // namespace kwise
