#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "methods/kl_cluster/log.hpp"

namespace kwise {

/// Smoothing for the item profiles, with its strength learnt from the groups.
///
/// A profile is p(item) times p(level | item), and each factor is drawn towards all rows' own. With
/// one strength for both, chance differences in what users happened to rate would blur real
/// differences in what they think of it.
class ItemPrior {
 public:
  static constexpr std::size_t kStrengths = 7;
  /// A group's log evidence under each strength: for its items, then for their levels.
  using Evidence = std::array<double, 2 * kStrengths>;

  /// From the pooled counts of groups that hold all rows between them. `levels` is 1 or 3.
  ItemPrior(const Matrix& pooled, std::size_t levels);

  [[nodiscard]] Evidence evidence(std::span<const double> counts, ThreadPool& pool) const;
  /// The sum of some groups' evidence, under the strengths that suit it best.
  static double best(const Evidence& total);
  /// Takes on the strengths that suit these groups best.
  void fit(const Matrix& pooled, ThreadPool& pool);

  /// The probability of a bin in a group of the given total, after `less` is taken out of the bin.
  [[nodiscard]] double chance(std::span<const double> counts, double total, std::size_t bin,
                              double less = 0) const;
  [[nodiscard]] Matrix profiles(const Matrix& pooled, ThreadPool& pool) const;

 private:
  [[nodiscard]] double item_count(std::span<const double> counts, std::size_t item) const;

  std::size_t levels_;
  /// Pseudo-counts at strength 1: they add up to the number of items, and to 1 for each item.
  std::vector<double> item_base_;
  std::vector<double> level_base_;
  double item_strength_ = 1.0;
  double level_strength_ = 1.0;
};

inline std::size_t levels_of(Profile profile) { return profile == Profile::item_ratings ? 3 : 1; }

}  // namespace kwise
