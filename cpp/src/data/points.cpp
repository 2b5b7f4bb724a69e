#include "data/points.hpp"

#include <algorithm>

#include "data/bulk.hpp"

namespace kwise {
namespace {

template <class T>
const T* pack(const Table& table, Selection rows, Buffer<T>& cells) {
  const std::size_t d = table.cols();
  cells = Buffer<T>(rows.count * d);
  table.pool().for_each(Chunks(rows.count, table.row_cost()), [&](Range range) {
    table.read(rows.slice(range.begin, range.size()), [&](Block block, std::size_t at) {
      for (std::size_t i = 0; i < block.rows; ++i) {
        std::transform(block.row(i), block.row(i) + d, &cells[(range.begin + at + i) * d],
                       [](double cell) { return static_cast<T>(cell); });
      }
    });
  });
  return cells.data();
}

}  // namespace

PointStore::PointStore(const Table& table, Selection rows) : size_(rows.count) {
  // Beside a far outlier, the squares of the other rows' distances would underflow in float.
  const bool float_has_range = find_bulk(table).radius > 1e-9;
  if (table.view().scalar == Scalar::float32 && float_has_range) {
    points_ = {pack(table, rows, floats_), Scalar::float32, table.cols()};
  } else {
    points_ = {pack(table, rows, doubles_), Scalar::float64, table.cols()};
  }
}

}  // namespace kwise
