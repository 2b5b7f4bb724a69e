#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "constraints/pairs.hpp"
#include "methods/cluster/plan.hpp"
#include "preprocess/transform.hpp"

namespace kwise {

/// How a column's values are spread out to dequantise it. Otherwise each of its levels would be a
/// cluster of no width.
struct Dither {
  /// Every value is spread over this width: the step of the grid that they lie on, or else 0.
  double step = 0.0;
  /// The one value that is far more common than any other is also spread from there to there +
  /// `reach`.
  double spike = 0.0;
  double reach = 0.0;
  /// The part of the step that is used.
  double share = 1.0;
};

/// The rows that the search sees, called points. It holds their positions, and reads their values
/// when asked, so that a wide table is never copied.
struct Sample {
  const Table* table = nullptr;
  const Plan* plan = nullptr;
  std::vector<std::size_t> rows;
  /// One per column.
  std::vector<Dither> dithers;
  /// Between points.
  std::vector<Answer> answers;
  /// Once drawn, the points in a pair come first. Mixtures are fitted to the first `core`, and all
  /// answers lie among those.
  std::size_t core = 0;

  [[nodiscard]] std::size_t size() const { return rows.size(); }
  [[nodiscard]] ThreadPool& pool() const { return table->pool(); }

  /// Some columns of some points, in working units. A category has its codes, and a missing cell
  /// NaN.
  [[nodiscard]] Matrix values(std::span<const std::size_t> points, Range columns,
                              bool dequantized) const;
  /// Their exact values, with the column's mean for a missing cell.
  [[nodiscard]] Matrix filled(std::span<const std::size_t> points, Range columns) const;
  /// Some points after the transforms. If they are dequantised, missing cells are drawn.
  [[nodiscard]] Matrix transformed(std::span<const std::size_t> points, Steps transforms,
                                   bool dequantized) const;
  [[nodiscard]] Matrix transformed(Steps transforms, bool dequantized) const;
  /// Calls visit(column number, its exact values at the points that have one), in parallel, for
  /// each column that has any.
  void for_columns(const std::vector<std::size_t>& points,
                   const std::function<void(std::size_t, std::span<const double>)>& visit) const;
  /// How many points a test of each column can afford.
  [[nodiscard]] std::size_t column_points() const;
  /// The columns in runs that are small enough to copy for this many points.
  [[nodiscard]] std::vector<Range> column_runs(std::size_t points) const;
  [[nodiscard]] std::vector<bool> are_paired() const;
  /// The points' previous labels, or none.
  [[nodiscard]] std::vector<Label> previous_labels() const;

  [[nodiscard]] std::vector<std::size_t> paired_points() const;
  /// Takes those of the pairs of rows that lie within the core.
  void set_answers(const Pairs& pairs);
  /// Keeps the given points, in that order, with the answers among them.
  void keep(const std::vector<std::size_t>& points);
};

}  // namespace kwise
