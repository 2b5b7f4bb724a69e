#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "kernels/distances.hpp"
#include "kwise/costs.hpp"
#include "table/table.hpp"

namespace kwise {

/// Calls visit(source, its first row, its rows' squared distances to their anchors).
template <class Visit>
void read_squares(const Table& table, Range range, std::span<const Label> labels, Block anchors,
                  const Visit& visit) {
  std::array<double, Table::kMostSourceRows> squares{};
  table.scan(select(range), [&](const Source& source, std::size_t at) {
    kernels::own_distances(source, &labels[range.begin + at], anchors, squares.data());
    visit(source, range.begin + at, squares.data());
  });
}

/// `table` may be a block that starts at `first_row` of a larger table with `all_rows` rows.
Costs measure_costs(const Table& table, std::span<const Label> labels, const Matrix& anchors,
                    std::size_t first_row = 0, std::size_t all_rows = 0);

/// Tukey's far fence on the distance from each anchor: the upper quartile plus three times the
/// interquartile range.
std::vector<double> outlier_fences(const Costs& costs);

}  // namespace kwise
