#pragma once

#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "kernels/scan.hpp"
#include "kwise/kl_cluster.hpp"
#include "methods/kl_cluster/smoothing.hpp"
#include "runtime/buffer.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// A histogram in the merge loop. It never changes: a merge makes a new one.
struct Group {
  /// The lowest of its leaves.
  std::size_t leaf = 0;
  /// 1 / N under the weighted linkage, and 1/2 under the plain one.
  double inverse_weight = 0.0;
  /// The counts, then the smoothed probabilities, and then their logarithms.
  std::vector<double> cells;
  /// The probabilities' square roots.
  std::vector<float> roots;
};

Group make_group(std::vector<double> counts, std::size_t leaf, const Smoothing& smoothing,
                 Linkage linkage);

/// Groups in numbered slots, with a fast screen for those near another.
class Groups {
 public:
  /// The first `slots` are in use, and are to be filled by `put`.
  Groups(std::size_t slots, std::size_t capacity, std::size_t bins, ThreadPool& pool);

  [[nodiscard]] std::size_t slots() const { return slots_; }
  [[nodiscard]] bool is_gone(std::size_t slot) const { return inverse_weights_[slot] == 0; }
  [[nodiscard]] std::size_t leaf(std::size_t slot) const { return leaves_[slot]; }
  [[nodiscard]] std::span<const double> counts(std::size_t slot) const {
    return cells_.row(slot).first(bins_);
  }
  [[nodiscard]] Group copy_of(std::size_t slot) const;

  /// The symmetric KL divergence, weighted if the linkage is.
  [[nodiscard]] double distance(const Group& from, std::size_t slot) const {
    const std::span<const double> cells = cells_.row(slot);
    double sum = 0;
    for (std::size_t at = bins_; at < 2 * bins_; ++at) {
      sum += (from.cells[at] - cells[at]) * (from.cells[at + bins_] - cells[at + bins_]);
    }
    return sum / 2 / (from.inverse_weight + inverse_weights_[slot]);
  }

  /// Calls visit(slot) in order for each group of the range whose distance from `from` may be
  /// within `bar`. `visit` may lower `bar`, and a negative one ends the search.
  template <class Visit>
  void for_each_within(const Group& from, Range range, const float& bar, const Visit& visit) const {
    const kernels::Roots roots{roots_.data(), bins_, screen_weights_.data()};
    while (bar >= 0) {
      const kernels::Hits hits = kernels::next_within(roots, range, from.roots.data(),
                                                      static_cast<float>(from.inverse_weight), bar);
      if (hits.rows == 0) return;
      for (std::uint32_t left = hits.rows; left != 0 && bar >= 0; left &= left - 1) {
        const std::size_t slot = hits.first + static_cast<std::size_t>(std::countr_zero(left));
        if (!is_gone(slot)) visit(slot);
      }
      range.begin = hits.first + kernels::Roots::kStep;
    }
  }

  void put(std::size_t slot, const Group& group);
  void add(const Group& group) { put(slots_++, group); }
  void remove(std::size_t slot);
  /// Moves the given ascending slots to the front, and drops the others.
  void keep(const std::vector<std::size_t>& slots);

 private:
  [[nodiscard]] std::size_t root_at(std::size_t slot, std::size_t bin) const;

  std::size_t slots_;
  std::size_t bins_;
  Matrix cells_;
  std::vector<std::size_t> leaves_;
  /// 0 for a group that is gone.
  std::vector<double> inverse_weights_;
  std::vector<float> screen_weights_;
  Buffer<float> roots_;
};

}  // namespace kwise
