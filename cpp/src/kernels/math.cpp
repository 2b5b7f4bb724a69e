#include "kernels/math.hpp"

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/math.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/contrib/math/math-inl.h"
#include "hwy/highway.h"
#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<double> kD;

template <class Function>
HWY_INLINE void apply(std::span<double> values, const Function& function) {
  constexpr std::size_t kN = hn::MaxLanes(kD);
  std::size_t at = 0;
  for (; at + kN <= values.size(); at += kN) {
    hn::StoreU(function(hn::LoadU(kD, &values[at])), kD, &values[at]);
  }
  if (const std::size_t rest = values.size() - at; rest > 0) {
    hn::StoreN(function(hn::LoadNOr(hn::Set(kD, 1.0), kD, &values[at], rest)), kD, &values[at],
               rest);
  }
}

void log_all(std::span<double> values) {
  apply(values, [](auto v) HWY_ATTR { return hn::Log(kD, v); });
}

void exp_all(std::span<double> values) {
  // The floor keeps products of the results clear of subnormal numbers, which are slow.
  apply(values, [](auto v) HWY_ATTR { return hn::Exp(kD, hn::Max(v, hn::Set(kD, -300.0))); });
}

HWY_FLATTEN float weighted_sum(std::span<const float> values, const float* weights) {
  const hn::ScalableTag<float> f;
  auto sum = hn::Zero(f);
  by_vectors<hn::MaxLanes(f)>(values.size(), [&](std::size_t at, std::size_t count) HWY_ATTR {
    const auto weight = weights != nullptr ? load_some(f, weights + at, count) : hn::Set(f, 1.0F);
    sum = hn::Add(sum, hn::Mul(load_some(f, &values[at], count), weight));
  });
  return hn::ReduceSum(f, sum);
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

void log_all(std::span<double> values) { KWISE_DISPATCH(log_all)(values); }

void exp_all(std::span<double> values) { KWISE_DISPATCH(exp_all)(values); }

float weighted_sum(std::span<const float> values, const float* weights) {
  return KWISE_DISPATCH(weighted_sum)(values, weights);
}

}  // namespace kwise::kernels
#endif
