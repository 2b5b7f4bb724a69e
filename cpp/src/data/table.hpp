#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "kernels/padded.hpp"
#include "kernels/rows.hpp"
#include "kwise/matrix.hpp"
#include "kwise/scaling.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

using kernels::Selection;
using kernels::Source;

inline Selection select(Range range) { return {range.begin, nullptr, range.size()}; }
inline Selection select(std::span<const std::size_t> ids) { return {0, ids.data(), ids.size()}; }

/// The scaling that changes nothing.
Scaling unit_scaling(std::size_t cols);

/// The caller's table seen in working units. Rows are converted as they are read, so
/// no precision, memory order or size calls for a copy.
class Table {
 public:
  Table(const MatrixView& view, Scaling scaling, ThreadPool& pool,
        std::span<const double> weights = {});

  /// Numbers that are in working units already.
  Table(const MatrixView& view, ThreadPool& pool) : Table(view, unit_scaling(view.cols), pool) {}

  [[nodiscard]] std::size_t rows() const { return view_.rows; }
  [[nodiscard]] std::size_t cols() const { return view_.cols; }
  [[nodiscard]] const MatrixView& view() const { return view_; }
  [[nodiscard]] const Scaling& scaling() const { return scaling_; }
  [[nodiscard]] ThreadPool& pool() const { return *pool_; }
  [[nodiscard]] std::span<const double> weights() const { return weights_; }
  [[nodiscard]] double weight(std::size_t row) const {
    return weights_.empty() ? 1.0 : weights_[row];
  }
  /// The weights from a row on, as the kernels take them.
  [[nodiscard]] const double* weights_from(std::size_t row) const {
    return weights_.empty() ? nullptr : &weights_[row];
  }
  /// What it costs to read one row, in the units of `Chunks`.
  [[nodiscard]] std::size_t row_cost() const { return padded(cols()) + 8; }
  /// The same for a row out of sequence. It decides how sums are taken, so the layout plays no
  /// part.
  [[nodiscard]] std::size_t scattered_row_cost() const { return 5 * row_cost(); }

  /// All rows in tasks of at least the few rows that a kernel reads at once.
  [[nodiscard]] Chunks chunks(std::size_t cost) const { return {rows(), cost, rows() / 16}; }

  /// Calls visit(source, position of its first row in the selection), for kernels that convert
  /// rows.
  template <class Visit>
  void scan(Selection chosen, const Visit& visit) const {
    const std::size_t step = source_rows();
    Buffer<std::byte> room = packing_room(std::min(step, chosen.count));
    for (std::size_t at = 0, sources = 1; at < chosen.count; at += step, ++sources) {
      if (sources % 16 == 0) pool_->checkpoint();
      visit(source(chosen.slice(at, std::min(step, chosen.count - at)), room), at);
    }
  }

  /// Calls visit(block of converted rows, position of its first row in the selection).
  template <class Visit>
  void read(Selection chosen, const Visit& visit) const {
    const std::size_t step = block_rows();
    Buffer<double> cells(std::min(step, chosen.count) * padded(cols()));
    scan(chosen, [&](const Source& rows, std::size_t first) {
      for (std::size_t at = 0; at < rows.size(); at += step) {
        const std::size_t count = std::min(step, rows.size() - at);
        kernels::load_rows(rows.slice(at, count), cells.data());
        visit(Block{cells.data(), count, cols()}, first + at);
      }
    });
  }

  /// `scan` and `read` of all rows, in parallel. `extra_cost` is what a visit costs per row.
  template <class Visit>
  void scan_all(std::size_t extra_cost, const Visit& visit) const {
    pool_->for_each(chunks(row_cost() + extra_cost), [&](Range range) {
      scan(select(range),
           [&](const Source& rows, std::size_t at) { visit(rows, range.begin + at); });
    });
  }
  template <class Visit>
  void read_all(std::size_t extra_cost, const Visit& visit) const {
    pool_->for_each(chunks(row_cost() + extra_cost), [&](Range range) {
      read(select(range), [&](Block block, std::size_t at) { visit(block, range.begin + at); });
    });
  }

  /// A copy of the chosen rows.
  [[nodiscard]] Padded load(Selection chosen) const;
  [[nodiscard]] Matrix gather(Selection chosen) const { return load(chosen).matrix(); }

  /// Sources and blocks hold at most this many rows, and an even number unless they are the last.
  static constexpr std::size_t kMostSourceRows = 512;
  static constexpr std::size_t kMostBlockRows = 64;

 private:
  [[nodiscard]] bool has_contiguous_rows() const { return view_.col_stride == 1 || cols() == 1; }
  [[nodiscard]] std::size_t source_rows() const;
  [[nodiscard]] std::size_t block_rows() const;
  [[nodiscard]] Buffer<std::byte> packing_room(std::size_t count) const;
  [[nodiscard]] Source source(Selection chosen, Buffer<std::byte>& room) const;

  MatrixView view_;
  Scaling scaling_;
  Padded shift_;
  Padded scale_;
  bool scaled_;
  std::span<const double> weights_;
  ThreadPool* pool_;
};

}  // namespace kwise
