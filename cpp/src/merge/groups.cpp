#include "merge/groups.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/order.hpp"

namespace kwise {

Groups::Groups(Matrix counts, const Smoothing& smoothing, Linkage linkage, Team& team)
    : smoothing_(&smoothing),
      linkage_(linkage),
      slots_(counts.rows),
      counts_(std::move(counts)),
      chances_(large_matrix(slots_, counts_.cols)),
      logs_(large_matrix(slots_, counts_.cols)),
      inverse_weights_(slots_),
      screen_weights_(padded_slots(), 0.0F),
      roots_(padded_slots() * counts_.cols) {
  std::fill_n(roots_.data(), padded_slots() * counts_.cols, 0.0F);
  team.for_each(Chunks(slots_, 32 * counts_.cols), [&](Range range) {
    for (std::size_t slot = range.begin; slot < range.end; ++slot) refresh(slot);
  });
}

std::size_t Groups::root_at(std::size_t slot, std::size_t bin) const {
  constexpr std::size_t kPanel = kernels::Roots::kPanel;
  return (((slot / kPanel * counts_.cols) + bin) * kPanel) + (slot % kPanel);
}

std::vector<float> Groups::roots_of(std::size_t slot) const {
  std::vector<float> roots(counts_.cols);
  for (std::size_t bin = 0; bin < roots.size(); ++bin) roots[bin] = roots_[root_at(slot, bin)];
  return roots;
}

void Groups::refresh(std::size_t slot) {
  const std::span<double> chances = chances_.row(slot);
  std::copy_n(counts_.row(slot).data(), chances.size(), chances.data());
  inverse_weights_[slot] =
      linkage_ == Linkage::weighted ? 1 / std::max(sum_of(chances), 1e-3) : 0.5;
  screen_weights_[slot] = static_cast<float>(inverse_weights_[slot]);
  smoothing_->smooth(chances);
  for (std::size_t bin = 0; bin < chances.size(); ++bin) {
    logs_(slot, bin) = std::log(chances[bin]);
    roots_[root_at(slot, bin)] = static_cast<float>(std::sqrt(chances[bin]));
  }
}

double Groups::distance(std::size_t a, std::size_t b) const {
  double sum = 0;
  for (std::size_t bin = 0; bin < counts_.cols; ++bin) {
    sum += (chances_(a, bin) - chances_(b, bin)) * (logs_(a, bin) - logs_(b, bin));
  }
  return sum / 2 / (inverse_weights_[a] + inverse_weights_[b]);
}

void Groups::pool(std::size_t into, std::size_t other) {
  add_to(counts_.row(into), counts_.row(other));
  refresh(into);
  inverse_weights_[other] = 0;
  roots_[root_at(other, 0)] = 1e15F;  // Too far for the screen to pass.
}

void Groups::keep(const std::vector<std::size_t>& slots) {
  for (std::size_t to = 0; to < slots.size(); ++to) {
    const std::size_t from = slots[to];
    inverse_weights_[to] = inverse_weights_[from];
    screen_weights_[to] = screen_weights_[from];
    for (std::size_t bin = 0; bin < counts_.cols; ++bin) {
      counts_(to, bin) = counts_(from, bin);
      chances_(to, bin) = chances_(from, bin);
      logs_(to, bin) = logs_(from, bin);
      roots_[root_at(to, bin)] = roots_[root_at(from, bin)];
    }
  }
  slots_ = slots.size();
}

}  // namespace kwise
