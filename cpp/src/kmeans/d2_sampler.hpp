#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/quantized_rows.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// The D² sampling of k-means++. Weighted rows that stand for a table, each with its squared
/// distance to the nearest seed so far. A row's cost is the product of the two.
class D2Sampler {
 public:
  /// All rows, before the first seed. They are then drawn by weight alone.
  explicit D2Sampler(const QuantizedRows& quantized);

  /// `count` rows drawn by cost, and weighted so that their costs estimate this sampler's.
  [[nodiscard]] D2Sampler sample(std::size_t count, Random& random) const;

  [[nodiscard]] double cost() const { return totals_.back(); }

  /// A row of the table, drawn by cost.
  [[nodiscard]] std::size_t draw(Random& random) const;

  /// Takes rows of the table as seeds.
  void add(std::span<const std::size_t> seeds);

  /// Draws some rows, and takes the one that lowers the cost most as a seed.
  std::size_t add_best_of(std::size_t trials, Random& random);

 private:
  /// Costs are summed per segment, so that a draw searches the segments and then scans one.
  static constexpr std::size_t kSegment = 256;

  D2Sampler(const QuantizedRows& quantized, std::vector<std::size_t> ids, std::size_t size);

  [[nodiscard]] Selection rows() const { return {0, ids_.empty() ? nullptr : ids_.data(), size_}; }
  [[nodiscard]] Range span_of(Range segments) const;
  /// Calls visit(a few segments) for all of them, in parallel.
  template <class Visit>
  void for_segments(std::size_t row_cost, const Visit& visit) const;
  void sum_costs(Range segments, const float* squares, double* sums) const;
  /// The positions at which the running cost passes each of the ascending targets.
  void locate(std::span<const double> targets, std::size_t* found) const;

  const QuantizedRows* quantized_;
  /// Empty for all rows.
  std::vector<std::size_t> ids_;
  std::size_t size_;
  /// Empty if all are equal.
  std::vector<float> weights_;
  /// Points into `before_`. `after_` gets the squares with each trial added, and then they swap.
  float* squares_;
  Buffer<float> before_;
  Buffer<float> after_;
  /// The running totals of the segments' costs.
  std::vector<double> totals_;
};

}  // namespace kwise
