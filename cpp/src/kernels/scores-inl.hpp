// Included once per instruction set, so the guard toggles with Highway's target.
#if defined(KWISE_SCORES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KWISE_SCORES_INL
#undef KWISE_SCORES_INL
#else
#define KWISE_SCORES_INL
#endif

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "hwy/highway.h"
#include "kernels/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {

/// values[at], by shuffles where those can reach all values, since a gather is slow.
HWY_INLINE VF look_up(std::span<const float> values, VI at) {
  const std::size_t size = values.size();
  if (size > 2 * kN) return hn::GatherIndex(kF, values.data(), at);
  const VF low = load_some(kF, values.data(), size);
  if (size <= kN) return hn::TableLookupLanes(low, hn::IndicesFromVec(kF, at));
  return hn::TwoTablesLookupLanes(kF, low, load_some(kF, &values[kN], size - kN),
                                  hn::IndicesFromVec(kF, at));
}

/// A tile's scores against k centres, with the bounds on their error.
///
/// A score is a lower bound on |c|^2 - 2 x.c, which orders the centres as their distances do.
/// Rounding moves a direction by at most sqrt(cols) / 2, and so its product with another by that
/// times the other's length. Each of the two is given its `share` of the product's error.
template <bool Long>
class Scores {
 public:
  Scores(Codes rows, Codes centers, std::size_t k)
      : tile_(rows, centers, k),
        centers_(centers),
        k_(k),
        rounding_(2e-6F + (1.6e-8F * static_cast<float>(rows.cols))),
        // The second term covers the float arithmetic before and after the products.
        per_length_((std::sqrt(static_cast<float>(rows.cols)) / 2 * (1 + rounding_)) +
                    (Long ? 0.25F : 0.05F)),
        per_row_(1 + (static_cast<float>(rows.cols) / 8)),
        terms_(k) {
    for (std::size_t c = 0; c < k; ++c) {
      const float length = centers.lengths[c];
      const float step = Long ? centers.steps[c] : length * (1 / Codes::kLength);
      terms_[c] = {length * length * (1 - rounding_), 2 * step, Long ? share(length / step) : 0.0F};
    }
  }

  /// Takes the chosen rows from `first` on, and calls sink(centre, half, scores) for both halves
  /// of the tile, and for the centres in order.
  template <class Sink>
  HWY_INLINE void compute(Selection chosen, std::size_t first, const Sink& sink) {
    tile_.load(chosen, first);
    const VF steps[2] = {tile_.steps(0), tile_.steps(1)};
    const VF shares[2] = {share(tile_.lengths(0), steps[0]), share(tile_.lengths(1), steps[1])};
    const auto start = static_cast<std::int32_t>(2 * share(Codes::kLength));
    tile_.multiply(start, [&](std::size_t c, std::size_t half, VF product) HWY_ATTR {
      const Terms& terms = terms_[c];
      if constexpr (Long)
        product = hn::Add(product, hn::Add(shares[half], hn::Set(kF, terms.share)));
      sink(c, half,
           hn::NegMulAdd(hn::Mul(product, steps[half]), hn::Set(kF, terms.twice_step),
                         hn::Set(kF, terms.square)));
    });
  }

  [[nodiscard]] HWY_INLINE VF lengths(std::size_t half) const { return tile_.lengths(half); }

  /// The most by which the true score exceeds the computed one, for one centre or one per row.
  [[nodiscard]] HWY_INLINE VF uncertainty(std::size_t half, std::size_t center) const {
    return uncertainty_by(
        half, [&](const float* values) HWY_ATTR { return hn::Set(kF, values[center]); });
  }
  [[nodiscard]] HWY_INLINE VF uncertainty(std::size_t half, VI centers) const {
    return uncertainty_by(
        half, [&](const float* values) HWY_ATTR { return look_up({values, k_}, centers); });
  }

  /// Bounds on the distance, from an upper and from a lower bound on the score.
  [[nodiscard]] HWY_INLINE VF distance_at_most(std::size_t half, VF score) const {
    return root(half, 1 + rounding_, score);
  }
  [[nodiscard]] HWY_INLINE VF distance_at_least(std::size_t half, VF score) const {
    const VF distance = root(half, 1 - rounding_, hn::Sub(score, hn::Set(kF, kUnderflow)));
    return hn::IfThenZeroElse(too_long(lengths(half)),
                              hn::Mul(distance, hn::Set(kF, 1 - rounding_)));
  }

  /// What a lower bound on a score, and an upper one, lack of bounding the squared distance.
  [[nodiscard]] HWY_INLINE VF least_square(std::size_t half) const {
    const VF length = lengths(half);
    return hn::IfThenElse(too_long(length), hn::Neg(hn::Inf(kF)),
                          hn::MulSub(hn::Mul(length, length), hn::Set(kF, 1 - (2 * rounding_)),
                                     hn::Set(kF, kUnderflow)));
  }
  [[nodiscard]] HWY_INLINE VF most_square(std::size_t half) const {
    return hn::Mul(hn::Mul(lengths(half), lengths(half)), hn::Set(kF, 1 + (2 * rounding_)));
  }

 private:
  /// A bound on what underflow takes from a score.
  static constexpr float kUnderflow = 1e-28F;

  struct Terms {
    float square;
    float twice_step;
    float share;
  };

  /// Nothing is sure of a length near the cap.
  static HWY_INLINE hn::Mask<decltype(kF)> too_long(VF length) {
    return hn::Ge(length, hn::Set(kF, Codes::kLongest / 10));
  }

  [[nodiscard]] float share(float direction_length) const {
    return (per_length_ * direction_length) + per_row_;
  }
  [[nodiscard]] HWY_INLINE VF share(VF length, VF step) const {
    if constexpr (!Long) return hn::Set(kF, share(Codes::kLength));
    return hn::MulAdd(hn::Div(length, step), hn::Set(kF, per_length_), hn::Set(kF, per_row_));
  }

  template <class OfCenters>
  [[nodiscard]] HWY_INLINE VF uncertainty_by(std::size_t half, const OfCenters& of_centers) const {
    const VF length = of_centers(centers_.lengths);
    const VF step =
        Long ? of_centers(centers_.steps) : hn::Mul(length, hn::Set(kF, 1 / Codes::kLength));
    const VF shares = hn::Add(share(length, step), share(lengths(half), tile_.steps(half)));
    const VF of_square =
        hn::MulAdd(hn::Mul(length, length), hn::Set(kF, 2 * rounding_), hn::Set(kF, kUnderflow));
    const VF bound =
        hn::MulAdd(hn::Mul(shares, tile_.steps(half)), hn::Mul(step, hn::Set(kF, 4.0F)), of_square);
    return hn::IfThenElse(too_long(hn::Max(lengths(half), length)), hn::Inf(kF), bound);
  }

  [[nodiscard]] HWY_INLINE VF root(std::size_t half, float factor, VF score) const {
    const VF length = lengths(half);
    return hn::Sqrt(
        hn::ZeroIfNegative(hn::MulAdd(hn::Mul(length, length), hn::Set(kF, factor), score)));
  }

  Tile<Long> tile_;
  Codes centers_;
  std::size_t k_;
  /// A bound on the relative error of a squared length.
  float rounding_;
  float per_length_;
  float per_row_;
  Buffer<Terms> terms_;
};

}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
