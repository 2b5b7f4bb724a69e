#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "data/table.hpp"
#include "kernels/distances.hpp"

namespace kwise {

/// How the rows lie around their centroids, in working units.
struct Costs {
  /// Each cluster's weighted sum of squared distances, and its number of rows.
  std::vector<double> sums;
  std::vector<std::size_t> sizes;
  /// Each cluster's nearest row, and that row's squared distance.
  std::vector<std::size_t> nearest_rows;
  std::vector<double> nearest_squares;
  /// The squared distances of some evenly spaced rows, with their labels.
  std::vector<double> sample_squares;
  std::vector<Label> sample_labels;

  Costs() = default;
  explicit Costs(std::size_t k);
  [[nodiscard]] double total() const;
  /// Takes in the costs of later rows.
  void operator+=(const Costs& later);
};

/// Calls visit(source, its first row, its rows' squared distances to their centroids).
template <class Visit>
void read_squares(const Table& table, Range range, std::span<const Label> labels, Block centroids,
                  const Visit& visit) {
  std::array<double, Table::kMostSourceRows> squares{};
  table.scan(select(range), [&](const Source& source, std::size_t at) {
    kernels::own_distances(source, &labels[range.begin + at], centroids, squares.data());
    visit(source, range.begin + at, squares.data());
  });
}

/// `table` may be a block that starts at `first_row` of a larger table with `all_rows` rows.
Costs measure_costs(const Table& table, std::span<const Label> labels, const Matrix& centroids,
                    std::size_t first_row = 0, std::size_t all_rows = 0);

/// Tukey's far fence on the distance from each centroid: the upper quartile plus three times the
/// interquartile range.
std::vector<double> outlier_radii(const Costs& costs);

}  // namespace kwise
