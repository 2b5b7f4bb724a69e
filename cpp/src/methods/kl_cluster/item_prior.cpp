#include "methods/kl_cluster/item_prior.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"
#include "runtime/special.hpp"

namespace kwise {
namespace {

constexpr std::array<double, ItemPrior::kStrengths> kGrid = {1, 3, 8, 20, 60, 250, 10'000};

/// One factor of the Dirichlet-multinomial probability.
double rising(double pseudo_count, double count) {
  return count == 1 ? std::log(pseudo_count)
                    : log_gamma(pseudo_count + count) - log_gamma(pseudo_count);
}

std::span<const double> half(const ItemPrior::Evidence& evidence, std::size_t which) {
  return std::span(evidence).subspan(which * ItemPrior::kStrengths, ItemPrior::kStrengths);
}

}  // namespace

ItemPrior::ItemPrior(const Matrix& pooled, std::size_t levels)
    : levels_(levels), item_base_(pooled.cols / levels), level_base_(pooled.cols, 0.0) {
  for (std::size_t g = 0; g < pooled.rows; ++g) add_to(level_base_, pooled.row(g));
  for (std::size_t item = 0; item < item_base_.size(); ++item) {
    const double count = item_count(level_base_, item);
    item_base_[item] = count + 0.5;
    for (double& base : std::span(level_base_).subspan(item * levels, levels)) {
      base = (base + 1) / (count + static_cast<double>(levels));
    }
  }
  const double factor = static_cast<double>(item_base_.size()) / sum_of(item_base_);
  for (double& base : item_base_) base *= factor;
}

double ItemPrior::item_count(std::span<const double> counts, std::size_t item) const {
  return sum_of(counts.subspan(item * levels_, levels_));
}

ItemPrior::Evidence ItemPrior::evidence(std::span<const double> counts, ThreadPool& pool) const {
  Evidence found{};
  const double total = sum_of(counts);
  for (std::size_t s = 0; s < kStrengths; ++s)
    found[s] = -rising(kGrid[s] * static_cast<double>(item_base_.size()), total);
  for (std::size_t item = 0; item < item_base_.size(); ++item) {
    if (item % 4096 == 0) pool.checkpoint();
    const double count = item_count(counts, item);
    for (std::size_t s = 0; count > 0 && s < kStrengths; ++s) {
      found[s] += rising(kGrid[s] * item_base_[item], count);
      if (levels_ == 1) continue;
      found[kStrengths + s] -= rising(kGrid[s], count);
      for (std::size_t bin = item * levels_; bin < (item + 1) * levels_; ++bin) {
        if (counts[bin] > 0)
          found[kStrengths + s] += rising(kGrid[s] * level_base_[bin], counts[bin]);
      }
    }
  }
  return found;
}

double ItemPrior::best(const Evidence& total) {
  return half(total, 0)[argmax(half(total, 0))] + half(total, 1)[argmax(half(total, 1))];
}

void ItemPrior::fit(const Matrix& pooled, ThreadPool& pool) {
  Evidence total{};
  for (const Evidence& part :
       pool.map(pooled.rows, [&](std::size_t g) { return evidence(pooled.row(g), pool); })) {
    add_to(total, part);
  }
  item_strength_ = kGrid[argmax(half(total, 0))];
  level_strength_ = kGrid[argmax(half(total, 1))];
  // Groups that the evidence cannot tell apart yet need room to move apart.
  if (item_strength_ == kGrid.back()) level_strength_ = std::min(level_strength_, kGrid[4]);
}

double ItemPrior::chance(std::span<const double> counts, double total, std::size_t bin,
                         double less) const {
  const std::size_t item = levels_ == 1 ? bin : bin / 3;
  const double count = std::max(item_count(counts, item) - less, 0.0);
  const double of_item = (count + (item_strength_ * item_base_[item])) /
                         (total + (item_strength_ * static_cast<double>(item_base_.size())));
  return of_item * (std::max(counts[bin] - less, 0.0) + (level_strength_ * level_base_[bin])) /
         (count + level_strength_);
}

Matrix ItemPrior::profiles(const Matrix& pooled, ThreadPool& pool) const {
  Matrix found = large_matrix(pooled.rows, pooled.cols, pool);
  pool.for_each(Chunks(pooled.rows, 8 * pooled.cols), [&](Range range) {
    for (std::size_t g = range.begin; g < range.end; ++g) {
      const double total = sum_of(pooled.row(g));
      for (std::size_t bin = 0; bin < pooled.cols; ++bin)
        found(g, bin) = chance(pooled.row(g), total, bin);
    }
  });
  return found;
}

}  // namespace kwise
