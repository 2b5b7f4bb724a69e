#include "peak.hpp"

#include <cstdint>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "../../benchmarks/peak.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::peak::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr std::size_t kChains = 12;

/// Runs independent chains of step(sum), whose results are kept from the optimiser.
template <class Tag, class Step>
HWY_INLINE double run_chains(Tag tag, std::size_t rounds, const Step& step) {
  hn::Vec<Tag> sums[kChains];
  HWY_UNROLL(12)
  for (std::size_t c = 0; c < kChains; ++c) sums[c] = hn::Iota(tag, c + rounds);
  for (std::size_t round = 0; round < rounds; ++round) {
    HWY_UNROLL(12)
    for (std::size_t c = 0; c < kChains; ++c) sums[c] = step(sums[c]);
  }
  HWY_UNROLL(12)
  for (std::size_t c = 0; c < kChains; ++c) hwy::PreventElision(hn::ReduceSum(tag, sums[c]));
  return static_cast<double>(rounds * kChains * hn::Lanes(tag));
}

double double_products(std::size_t rounds) {
  const hn::ScalableTag<double> d;
  return run_chains(d, rounds, [&](auto sum) HWY_ATTR {
    return hn::MulAdd(sum, hn::Set(d, 0.5), hn::Set(d, 1.0));
  });
}

double short_products(std::size_t rounds) {
  const hn::ScalableTag<std::int32_t> d;
  const hn::ScalableTag<std::int16_t> shorts;
  return 2 * run_chains(d, rounds, [&](auto sum) HWY_ATTR {
           auto unused = sum;
           return hn::ReorderWidenMulAccumulate(d, hn::BitCast(shorts, sum), hn::Set(shorts, 3),
                                                sum, unused);
         });
}

double read(std::span<const double> values) {
  const hn::ScalableTag<double> d;
  auto sum = hn::Zero(d);
  for (std::size_t i = 0; i + hn::Lanes(d) <= values.size(); i += hn::Lanes(d))
    sum = hn::Xor(sum, hn::LoadU(d, &values[i]));
  return hn::ReduceMax(d, sum);
}

}  // namespace
}  // namespace kwise::peak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::peak {

double double_products(std::size_t rounds) { return KWISE_DISPATCH(double_products)(rounds); }
double short_products(std::size_t rounds) { return KWISE_DISPATCH(short_products)(rounds); }
double read(std::span<const double> values) { return KWISE_DISPATCH(read)(values); }

}  // namespace kwise::peak
#endif
