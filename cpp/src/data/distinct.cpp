#include "data/distinct.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "runtime/random.hpp"
#include "runtime/sort.hpp"

namespace kwise {

std::uint64_t hash_row(const double* row, std::size_t cols) {
  std::uint64_t hash = 0;
  for (std::size_t j = 0; j < cols; ++j) {
    // + 0.0 turns -0 into 0, and all NaNs are one.
    hash += mix((std::isnan(row[j]) ? 1 : std::bit_cast<std::uint64_t>(row[j] + 0.0)) + mix(j));
  }
  return hash;
}

std::vector<std::size_t> order_by_content(const Table& table) {
  std::vector<std::pair<std::uint64_t, std::size_t>> keyed(table.rows());
  table.read_all(4 * table.cols(), [&](Block block, std::size_t first) {
    std::vector<double> rounded(block.cols);
    for (std::size_t i = 0; i < block.rows; ++i) {
      // The last digits may depend on the order in which means were summed.
      for (std::size_t j = 0; j < block.cols; ++j) rounded[j] = static_cast<float>(block.row(i)[j]);
      keyed[first + i] = {hash_row(rounded.data(), block.cols), first + i};
    }
  });
  parallel_sort(keyed, table.pool());
  std::vector<std::size_t> order(keyed.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = keyed[i].second;
  return order;
}

std::vector<std::size_t> distinct_rows(const Table& table, std::size_t enough) {
  std::vector<std::size_t> rows;
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t first = 0; first < table.rows() && seen.size() < enough;) {
    const Range range{first, std::min(table.rows(), first + enough + (first / 2))};
    table.read(select(range), [&](Block block, std::size_t at) {
      for (std::size_t i = 0; i < block.rows && seen.size() < enough; ++i) {
        if (table.weight(first + at + i) > 0 &&
            seen.insert(hash_row(block.row(i), block.cols)).second)
          rows.push_back(first + at + i);
      }
    });
    first = range.end;
  }
  return rows;
}

}  // namespace kwise
