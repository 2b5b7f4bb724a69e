#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/table.hpp"

namespace kwise {

/// A row with a high cost under some assignment, in working units.
struct CostlyRow {
  double cost = 0.0;
  double weight = 1.0;
  Label label = 0;
  std::vector<double> values;
  /// In its own table or block.
  std::size_t position = 0;
};

/// Sorts by falling cost, and keeps at most `count` rows of different costs: equal rows would give
/// equal centres.
void keep_costliest(std::vector<CostlyRow>& rows, std::size_t count);

std::vector<CostlyRow> costliest_rows(const Table& table, std::span<const Label> labels,
                                      const Matrix& centroids, std::size_t count);

}  // namespace kwise
