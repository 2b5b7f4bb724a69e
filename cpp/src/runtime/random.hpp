#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

namespace kwise {

/// SplitMix64's finaliser: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31U);
}

/// A counter-based random stream. The standard distributions differ between standard libraries,
/// and a shared engine would make results depend on the order in which threads draw.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed + kStep)) {}

  /// An independent stream for one restart, candidate or purpose. This stream is not advanced.
  [[nodiscard]] Random stream(std::uint64_t key) const { return Random(state_ ^ mix(key + 1)); }

  /// The draw at a position of the stream, without advancing it.
  [[nodiscard]] std::uint64_t at(std::uint64_t position) const {
    return mix(state_ + ((position + 1) * kStep));
  }

  std::uint64_t next() { return mix(state_ += kStep); }

  /// Uniform in [0, 1).
  double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  std::size_t below(std::size_t bound) { return next() % bound; }

  double normal() {
    const double radius = std::sqrt(-2.0 * std::log(1.0 - uniform()));
    return radius * std::cos(2.0 * std::numbers::pi * uniform());
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15ULL;
  std::uint64_t state_;
};

/// One position from each of at most `count` equal stretches of n, so that no period in a table
/// hides part of it.
inline std::vector<std::size_t> stratified_positions(std::size_t n, std::size_t count) {
  count = std::min(count, n);
  std::vector<std::size_t> found(count);
  for (std::size_t i = 0; i < count; ++i)
    found[i] = (i * n / count) + (mix(i) % (((i + 1) * n / count) - (i * n / count)));
  return found;
}

}  // namespace kwise
