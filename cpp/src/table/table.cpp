#include "table/table.hpp"

#include <utility>
#include <vector>

namespace kwise {

Scaling unit_scaling(std::size_t cols) {
  return {std::vector<double>(cols, 0.0), std::vector<double>(cols, 1.0), 1.0};
}

Table::Table(const MatrixView& view, Scaling scaling, Team& team, std::span<const double> weights)
    : view_(view),
      scaling_(std::move(scaling)),
      shift_(scaling_.shift),
      scale_(scaling_.scale),
      weights_(weights),
      team_(&team) {}

std::size_t Table::block_rows() const {
  // A column-major table is read down its columns, which pays only in long stretches.
  if (view_.col_stride != 1) return kMostBlockRows;
  constexpr std::size_t kCachedCells = 2048;
  return std::clamp<std::size_t>(kCachedCells / padded(cols()) / 4 * 4, 4, kMostBlockRows);
}

Matrix Table::gather(Selection chosen) const {
  Matrix copy(chosen.count, cols());
  team_->for_each(Chunks(chosen.count, row_cost() / 4), [&](Range range) {
    read(chosen.slice(range.begin, range.size()), [&](Block block, std::size_t at) {
      for (std::size_t i = 0; i < block.rows; ++i) {
        std::copy_n(block.row(i), cols(), copy.row(range.begin + at + i).data());
      }
    });
  });
  return copy;
}

}  // namespace kwise
