#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>

namespace kwise {

/// The positions begin, begin + 1, ..., end - 1.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;
  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// An even cut of n items into tasks. It depends on the shape of the work and never on the thread
/// count, so sums merged in chunk order have the same bits on any number of threads.
class Chunks {
 public:
  /// `cost` is the rough number of arithmetic operations per item.
  Chunks(std::size_t n, std::size_t cost, std::size_t at_most = kNoLimit)
      : n_(n), work_(n * std::max<std::size_t>(cost, 1)) {
    const std::size_t wanted =
        std::max(std::min(work_ / kLeastWork, kUsualCount), work_ / kMostWork);
    count_ = std::bit_floor(std::max<std::size_t>(std::min({wanted, at_most, n}), 1));
  }

  /// For tasks that each fill `partial` numbers, which are then merged: there are few enough tasks
  /// for the merge and its memory to stay small beside the work.
  static Chunks for_sums(std::size_t n, std::size_t cost, std::size_t partial) {
    return {n, cost, std::min(n * cost / (16 * std::max<std::size_t>(partial, 1)), kUsualCount)};
  }

  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] std::size_t work() const { return work_; }
  Range operator[](std::size_t i) const { return {edge(i), edge(i + 1)}; }

 private:
  static constexpr std::size_t kNoLimit = ~std::size_t{0};
  static constexpr std::size_t kLeastWork = std::size_t{1} << 15U;
  static constexpr std::size_t kMostWork = std::size_t{1} << 22U;
  static constexpr std::size_t kUsualCount = 64;

  [[nodiscard]] std::size_t edge(std::size_t i) const {
    return (i * (n_ / count_)) + std::min(i, n_ % count_);
  }

  std::size_t n_;
  std::size_t work_;
  std::size_t count_;
};

}  // namespace kwise
