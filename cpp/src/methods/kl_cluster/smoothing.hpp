#pragma once

#include <span>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// Pseudo-counts that keep every bin's probability above zero.
struct Smoothing {
  /// They follow all rows' counts plus a half, and add up to the number of bins.
  std::vector<double> counts;

  /// From the pooled counts of groups that hold all rows between them.
  explicit Smoothing(const Matrix& pooled);
  /// Turns a histogram's counts into its probabilities.
  void smooth(std::span<double> histogram) const;
  [[nodiscard]] Matrix smoothed(Matrix histograms) const;
};

}  // namespace kwise
