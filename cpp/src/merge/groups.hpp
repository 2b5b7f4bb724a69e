#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "kernels/scan.hpp"
#include "merge/histograms.hpp"

namespace kwise {

/// The groups of the merge loop, one per slot, with the distance between them and a fast screen.
class Groups {
 public:
  Groups(Matrix counts, const Smoothing& smoothing, Linkage linkage, Team& team);

  [[nodiscard]] std::size_t slots() const { return slots_; }
  [[nodiscard]] bool is_gone(std::size_t slot) const { return inverse_weights_[slot] == 0; }

  /// The symmetric KL divergence, weighted if the linkage is.
  [[nodiscard]] double distance(std::size_t a, std::size_t b) const;

  /// Calls visit(slot) in order for each group of the range whose distance from `from` may be
  /// within its own bar, or within `bar` if there are no `bars`. `visit` may lower `bar`, and a
  /// negative one ends the search.
  template <class Visit>
  void for_each_within(std::size_t from, Range range, const float* bars, const float& bar,
                       const Visit& visit) const {
    const std::vector<float> query = roots_of(from);
    const kernels::Roots roots{roots_.data(), counts_.cols, screen_weights_.data()};
    while (bar >= 0) {
      const kernels::Hits hits =
          kernels::next_within(roots, range, query.data(), screen_weights_[from], bars, bar);
      if (hits.rows == 0) return;
      for (std::uint32_t left = hits.rows; left != 0; left &= left - 1) {
        range.begin = hits.first + static_cast<std::size_t>(std::countr_zero(left));
        if (!is_gone(range.begin)) visit(range.begin);
      }
      range.begin = hits.first + 32;
    }
  }

  void pool(std::size_t into, std::size_t other);

  /// Moves the given ascending slots to the front, and drops the others.
  void keep(const std::vector<std::size_t>& slots);

  /// Arrays of bars need this many entries.
  [[nodiscard]] std::size_t padded_slots() const { return (slots_ + 31) / 32 * 32; }

 private:
  void refresh(std::size_t slot);
  [[nodiscard]] std::size_t root_at(std::size_t slot, std::size_t bin) const;
  [[nodiscard]] std::vector<float> roots_of(std::size_t slot) const;

  const Smoothing* smoothing_;
  Linkage linkage_;
  std::size_t slots_;
  Matrix counts_;
  Matrix chances_;
  Matrix logs_;
  /// 1 / N under the weighted linkage, and 1/2 under the plain one; 0 for a group that is gone.
  std::vector<double> inverse_weights_;
  std::vector<float> screen_weights_;
  Buffer<float> roots_;
};

}  // namespace kwise
