#include "kmeans/costliest.hpp"

#include <algorithm>

#include "kmeans/costs.hpp"
#include "runtime/order.hpp"

namespace kwise {

void keep_costliest(std::vector<CostlyRow>& rows, std::size_t count) {
  std::stable_sort(rows.begin(), rows.end(), [](auto& a, auto& b) { return a.cost > b.cost; });
  rows.erase(
      std::unique(rows.begin(), rows.end(), [](auto& a, auto& b) { return a.cost == b.cost; }),
      rows.end());
  if (rows.size() > count) rows.resize(count);
}

std::vector<CostlyRow> costliest_rows(const Table& table, std::span<const Label> labels,
                                      const Matrix& centroids, std::size_t count) {
  const Padded centers(centroids);
  const auto search = [&](Range range) {
    std::vector<CostlyRow> rows;
    double bar = 0;
    read_squares(
        table, range, labels, centers,
        [&](const Source& source, std::size_t first, const double* squares) {
          for (std::size_t i = 0; i < source.size(); ++i) {
            const double weight = table.weight(first + i);
            if (weight * squares[i] <= bar) continue;
            rows.push_back({weight * squares[i], weight, labels[first + i], {}, first + i});
            if (rows.size() < 2 * count) continue;
            keep_costliest(rows, count);
            if (rows.size() == count) bar = rows.back().cost;
          }
        });
    keep_costliest(rows, count);
    return rows;
  };
  std::vector<CostlyRow> found =
      table.pool().reduce(Chunks::for_sums(table.rows(), table.row_cost(), 64 * count), search,
                          [&](auto& rows, const auto& more) {
                            append(rows, more);
                            keep_costliest(rows, count);
                          });
  for (CostlyRow& row : found) row.values = table.gather({row.position, nullptr, 1}).values;
  return found;
}

}  // namespace kwise
