#include "data/table.hpp"

#include <utility>
#include <vector>

namespace kwise {
namespace {

std::size_t cell_size(const MatrixView& x) {
  return x.scalar == Scalar::float32 ? sizeof(float) : sizeof(double);
}

bool changes_nothing(const Scaling& scaling) {
  return std::all_of(scaling.shift.begin(), scaling.shift.end(),
                     [](double shift) { return shift == 0; }) &&
         std::all_of(scaling.scale.begin(), scaling.scale.end(),
                     [](double scale) { return scale == 1; });
}

}  // namespace

Scaling unit_scaling(std::size_t cols) {
  return {std::vector<double>(cols, 0.0), std::vector<double>(cols, 1.0), 1.0};
}

Table::Table(const MatrixView& view, Scaling scaling, ThreadPool& pool,
             std::span<const double> weights)
    : view_(view),
      scaling_(std::move(scaling)),
      shift_(scaling_.shift),
      scale_(scaling_.scale),
      scaled_(!changes_nothing(scaling_)),
      weights_(weights),
      pool_(&pool) {}

std::size_t Table::source_rows() const {
  constexpr std::size_t kCachedBytes = std::size_t{1} << 19U;
  const std::size_t row_bytes = kernels::packed(cols()) * cell_size(view_);
  return std::clamp<std::size_t>(kCachedBytes / row_bytes / 16 * 16, 16, kMostSourceRows);
}

std::size_t Table::block_rows() const {
  constexpr std::size_t kCachedCells = 2048;
  return std::clamp<std::size_t>(kCachedCells / padded(cols()) / 8 * 8, 8, kMostBlockRows);
}

Buffer<std::byte> Table::packing_room(std::size_t count) const {
  if (has_contiguous_rows()) return {};
  return Buffer<std::byte>(count * kernels::packed(cols()) * cell_size(view_));
}

Source Table::source(Selection chosen, Buffer<std::byte>& room) const {
  Source found(view_, chosen, scaled_ ? shift_.data() : nullptr, scale_.data());
  if (has_contiguous_rows()) return found;
  kernels::pack_rows(view_, chosen, room.data());
  found.table.data = room.data();
  found.table.rows = chosen.count;
  found.table.row_stride = static_cast<std::ptrdiff_t>(kernels::packed(cols()));
  found.table.col_stride = 1;
  found.rows = select(Range{0, chosen.count});
  return found;
}

Padded Table::load(Selection chosen) const {
  Padded copy = Padded::unset(chosen.count, cols());
  pool_->for_each(Chunks(chosen.count, row_cost()), [&](Range range) {
    scan(chosen.slice(range.begin, range.size()), [&](const Source& rows, std::size_t at) {
      kernels::load_rows(rows, copy.row(range.begin + at).data());
    });
  });
  return copy;
}

}  // namespace kwise
