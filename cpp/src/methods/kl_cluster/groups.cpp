#include "methods/kl_cluster/groups.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {

using kernels::Roots;

Group make_group(std::vector<double> counts, std::size_t leaf, const Smoothing& smoothing,
                 Linkage linkage) {
  const std::size_t bins = counts.size();
  Group group{leaf, linkage == Linkage::weighted ? 1 / std::max(sum_of(counts), 1e-3) : 0.5,
              std::vector<double>(3 * bins), std::vector<float>(bins)};
  std::ranges::copy(counts, group.cells.begin());
  smoothing.smooth(counts);
  for (std::size_t bin = 0; bin < bins; ++bin) {
    group.cells[bins + bin] = counts[bin];
    group.cells[(2 * bins) + bin] = std::log(counts[bin]);
    group.roots[bin] = static_cast<float>(std::sqrt(counts[bin]));
  }
  return group;
}

Groups::Groups(std::size_t slots, std::size_t capacity, std::size_t bins, ThreadPool& pool)
    : slots_(slots),
      bins_(bins),
      cells_(large_matrix(capacity, 3 * bins, pool)),
      leaves_(capacity),
      inverse_weights_(capacity),
      screen_weights_((capacity + Roots::kStep - 1) / Roots::kStep * Roots::kStep, 0.0F),
      roots_(screen_weights_.size() * bins) {
  pool.for_each(Chunks(roots_.size(), 1),
                [&](Range range) { std::fill_n(&roots_[range.begin], range.size(), 0.0F); });
}

std::size_t Groups::root_at(std::size_t slot, std::size_t bin) const {
  return (((slot / Roots::kPanel * bins_) + bin) * Roots::kPanel) + (slot % Roots::kPanel);
}

Group Groups::copy_of(std::size_t slot) const {
  const std::span<const double> cells = cells_.row(slot);
  Group group{leaves_[slot],
              inverse_weights_[slot],
              {cells.begin(), cells.end()},
              std::vector<float>(bins_)};
  for (std::size_t bin = 0; bin < bins_; ++bin) group.roots[bin] = roots_[root_at(slot, bin)];
  return group;
}

void Groups::put(std::size_t slot, const Group& group) {
  leaves_[slot] = group.leaf;
  inverse_weights_[slot] = group.inverse_weight;
  screen_weights_[slot] = static_cast<float>(group.inverse_weight);
  std::ranges::copy(group.cells, cells_.row(slot).begin());
  for (std::size_t bin = 0; bin < bins_; ++bin) roots_[root_at(slot, bin)] = group.roots[bin];
}

void Groups::remove(std::size_t slot) {
  inverse_weights_[slot] = 0;
  roots_[root_at(slot, 0)] = 1e15F;  // Too far for the screen to pass.
}

void Groups::keep(const std::vector<std::size_t>& slots) {
  for (std::size_t to = 0; to < slots.size(); ++to) {
    const std::size_t from = slots[to];
    if (from == to) continue;
    leaves_[to] = leaves_[from];
    inverse_weights_[to] = inverse_weights_[from];
    screen_weights_[to] = screen_weights_[from];
    std::ranges::copy(cells_.row(from), cells_.row(to).begin());
    for (std::size_t bin = 0; bin < bins_; ++bin)
      roots_[root_at(to, bin)] = roots_[root_at(from, bin)];
  }
  slots_ = slots.size();
}

}  // namespace kwise
