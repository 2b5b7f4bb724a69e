// How two discrete columns go together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// A column as levels 0, ..., count - 1. A missing cell has the level `count`.
struct Discrete {
  std::vector<std::uint16_t> levels;
  std::size_t count = 0;

  Discrete() = default;
  /// By their place among the ascending codes.
  Discrete(std::span<const double> column, std::span<const double> codes);
  /// By a few quantiles.
  explicit Discrete(std::span<const double> column);
};

/// The counts of two columns' levels, over the rows that have both.
class Contingency {
 public:
  Contingency(const Discrete& a, const Discrete& b);

  /// The evidence of dependence, as a standard score. It takes the lesser of Pearson's statistic
  /// and the likelihood ratio, since each overstates it for some rare levels.
  [[nodiscard]] double score() const;
  /// The mutual information in nats, less what chance gives (Miller, 1955).
  [[nodiscard]] double information() const;
  /// Whether one column follows from the other, or both are flags that are never raised together:
  /// either way they may be two codings of one category.
  [[nodiscard]] bool is_one_category() const;
  /// The pairs of a level of a and a level of b that mark the same rows, or nearly.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> repeated_levels() const;

 private:
  struct Cell {
    std::size_t a;
    std::size_t b;
    double count;
  };

  [[nodiscard]] double freedom() const;
  [[nodiscard]] double likelihood_ratio() const;

  /// Those that are not 0.
  std::vector<Cell> cells_;
  std::vector<double> first_;
  std::vector<double> second_;
  double total_ = 0.0;
};

/// Whether each level is one interval of a number, as an age group is of the age.
bool is_binning(const Discrete& category, std::span<const double> number);

}  // namespace kwise
