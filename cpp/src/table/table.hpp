#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "kernels/padded.hpp"
#include "kernels/rows.hpp"
#include "kwise/matrix.hpp"
#include "kwise/model.hpp"
#include "runtime/team.hpp"

namespace kwise {

using kernels::Selection;

inline Selection select(Range range) { return {range.begin, nullptr, range.size()}; }
inline Selection select(std::span<const std::size_t> ids) { return {0, ids.data(), ids.size()}; }

/// The scaling that changes nothing.
Scaling unit_scaling(std::size_t cols);

/// The caller's table seen in working units. Rows are converted a cache-sized block at a time, so
/// no precision, memory order or size calls for a copy.
class Table {
 public:
  Table(const MatrixView& view, Scaling scaling, Team& team, std::span<const double> weights = {});

  /// Numbers that are in working units already.
  Table(const MatrixView& view, Team& team) : Table(view, unit_scaling(view.cols), team) {}

  [[nodiscard]] std::size_t rows() const { return view_.rows; }
  [[nodiscard]] std::size_t cols() const { return view_.cols; }
  [[nodiscard]] const MatrixView& view() const { return view_; }
  [[nodiscard]] const Scaling& scaling() const { return scaling_; }
  [[nodiscard]] Team& team() const { return *team_; }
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

  /// Calls visit(block, position of its first row in the selection).
  template <class Visit>
  void read(Selection chosen, const Visit& visit) const {
    const std::size_t step = block_rows();
    Buffer<double> cells(std::min(step, chosen.count) * padded(cols()));
    for (std::size_t at = 0, blocks = 1; at < chosen.count; at += step, ++blocks) {
      if (blocks % 64 == 0) team_->checkpoint();
      const Selection part = chosen.slice(at, std::min(step, chosen.count - at));
      kernels::load_rows(view_, part, shift_.data(), scale_.data(), cells.data());
      visit(Block{cells.data(), part.count, cols()}, at);
    }
  }

  /// Calls visit(block, its first row) for all rows, in parallel.
  template <class Visit>
  void read_all(std::size_t extra_cost, const Visit& visit) const {
    team_->for_each(Chunks(rows(), row_cost() + extra_cost), [&](Range range) {
      read(select(range), [&](Block block, std::size_t at) { visit(block, range.begin + at); });
    });
  }

  /// A copy of the chosen rows.
  [[nodiscard]] Matrix gather(Selection chosen) const;

  static constexpr std::size_t kMostBlockRows = 64;

 private:
  [[nodiscard]] std::size_t block_rows() const;

  MatrixView view_;
  Scaling scaling_;
  Padded shift_;
  Padded scale_;
  std::span<const double> weights_;
  Team* team_;
};

}  // namespace kwise
