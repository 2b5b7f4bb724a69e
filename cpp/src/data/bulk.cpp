#include "data/bulk.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "kernels/distances.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr double kSmallestSquare = 1e-270;

[[noreturn]] void refuse_range(const Table& table) {
  std::size_t row = 0;
  std::size_t column = 0;
  double largest = 0;
  table.read(select(Range{0, table.rows()}), [&](Block block, std::size_t at) {
    for (std::size_t cell = 0; cell < block.rows * block.stride(); ++cell) {
      if (std::abs(block.data[cell]) <= largest) continue;
      largest = std::abs(block.data[cell]);
      row = at + (cell / block.stride());
      column = cell % block.stride();
    }
  });
  throw BadColumn(concat("the value ", table.view()(row, column)), column, row,
                  "It is over 1e135 times the distance between most rows, which is the limit. If "
                  "it marks missing data, drop or impute it first.");
}

}  // namespace

Bulk find_bulk(Block rows) {
  const Padded zeros(2, rows.cols);
  std::vector<double> squares(rows.rows);
  std::vector<Label> far(rows.rows, 0);
  Bulk bulk;
  for (int round = 0; round < 4; ++round) {
    Padded sums(2, rows.cols);
    kernels::add_offsets(rows, far.data(), nullptr, 1.0, zeros, sums.data());
    const auto kept = static_cast<double>(std::count(far.begin(), far.end(), 0));
    for (double& cell : sums.row(0)) cell /= kept;
    bulk.origin = Padded(sums.row(0));
    kernels::all_distances(rows, bulk.origin, squares.data());
    const double typical = quantile(squares, 0.5);
    const double square = typical > kSmallestSquare ? typical : squares[argmax(squares)];
    bulk.radius = square > kSmallestSquare && std::isfinite(square) ? std::sqrt(square) : 1.0;
    const std::vector<Label> before = far;
    for (std::size_t i = 0; i < rows.rows; ++i) far[i] = squares[i] > 25 * typical ? 1 : 0;
    if (far == before) break;
  }
  return bulk;
}

Bulk find_bulk(const Table& table) {
  std::vector<std::size_t> ids = positions(
      std::clamp<std::size_t>(table.rows() / 8, std::min<std::size_t>(table.rows(), 16), 128));
  for (std::size_t& id : ids) id = id * table.rows() / ids.size();
  const Padded sample = table.load(select(ids));

  std::vector<Label> before(ids.size() - 1);
  std::iota(before.begin(), before.end(), 0);
  std::vector<double> squares(ids.size());
  kernels::own_distances(sample.block().slice(1, before.size()), before.data(), sample,
                         squares.data());
  std::size_t vanishing = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (squares[i] < kSmallestSquare && !std::ranges::equal(sample.row(i), sample.row(i + 1)))
      ++vanishing;
  }
  if (2 * vanishing > sample.rows()) refuse_range(table);
  return find_bulk(sample);
}

}  // namespace kwise
