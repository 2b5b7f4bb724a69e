#include "kmeans/nearest.hpp"

#include <cmath>

#include "data/checks.hpp"
#include "data/quantized_rows.hpp"
#include "kernels/distances.hpp"
#include "linalg/dense.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// With the roles swapped, the centres are read where they lie, and only the rows are copied.
void label_few_rows(const Table& table, const Matrix& centers, std::vector<Label>& labels) {
  const Padded rows = table.load(select(Range{0, table.rows()}));
  std::vector<double> squares(centers.rows);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    kernels::all_distances(Source(centers), rows.block().slice(i, 1), squares.data());
    if (!std::isfinite(squares[0])) require_finite(table.view(), {i, nullptr, 1});
    labels[i] = static_cast<Label>(argmin(squares));
  }
}

void label_exactly(const Table& table, const Matrix& centers, std::vector<Label>& labels) {
  const Padded exact(centers);
  table.scan_all(centers.rows * table.row_cost() / 4, [&](const Source& rows, std::size_t first) {
    if (kernels::nearest_exactly(rows, exact, &labels[first])) return;
    require_finite(table.view(), {first, nullptr, rows.size()});
  });
}

void label_by_screen(const Table& table, const Matrix& centers, std::vector<Label>& labels) {
  const QuantizedRows quantized(
      table, find_bulk(Padded(take_rows(centers, evenly_spaced(positions(centers.rows), 32)))));
  const QuantizedRows::Centers prepared = quantized.prepare(Padded(centers));
  table.pool().for_each(table.chunks(quantized.cost(centers.rows)), [&](Range range) {
    quantized.nearest(select(range), prepared, {&labels[range.begin]});
  });
}

}  // namespace

std::vector<Label> nearest_centers(const Table& table, const Matrix& centers) {
  std::vector<Label> labels = large_vector<Label>(table.rows(), table.pool());
  // Encoding a row or a centre costs about as much as a few exact distances.
  if (table.rows() <= 4) {
    label_few_rows(table, centers, labels);
  } else if (centers.rows <= 2) {
    label_exactly(table, centers, labels);
  } else {
    label_by_screen(table, centers, labels);
  }
  return labels;
}

}  // namespace kwise
