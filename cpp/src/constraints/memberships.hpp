#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// A row's few likeliest clusters, so that nothing takes memory in proportion to rows times
/// clusters.
struct Membership {
  static constexpr std::size_t kWidth = 4;
  /// A cluster that is not listed is less likely than the first by this many nats, or more.
  static constexpr double kUnlisted = 12.0;

  /// The likeliest first. Unused places hold -1.
  std::array<Label, kWidth> labels{-1, -1, -1, -1};
  /// Log-probabilities up to a constant; or probabilities, after `tempered`.
  std::array<float, kWidth> values{};

  /// Adds a log-probability to what the cluster has.
  void offer(Label label, double log_probability);
  /// Measured from the likeliest cluster.
  [[nodiscard]] double log_probability(Label label) const;
  [[nodiscard]] Membership tempered(double inverse_temperature) const;
  /// After each cluster c has become names[c].
  [[nodiscard]] Membership renamed(std::span<const Label> names) const;
};

using Memberships = std::vector<Membership>;

Memberships memberships_of(const Matrix& log_probabilities);

/// The mean probability of a row's likeliest cluster.
double mean_confidence(const Memberships& rows, double inverse_temperature);

/// The probability that two rows with these tempered memberships are in one cluster.
double probability_together(const Membership& first, const Membership& second);

}  // namespace kwise
