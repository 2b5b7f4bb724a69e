#include "kmeans/d2_sampler.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "kernels/math.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr float kFar = 1e30F;

}  // namespace

Range D2Sampler::span_of(Range segments) const {
  return {segments.begin * kSegment, std::min(segments.end * kSegment, size_)};
}

template <class Visit>
void D2Sampler::for_segments(std::size_t row_cost, const Visit& visit) const {
  quantized_->table().pool().for_each(
      Chunks(totals_.size(), kSegment * row_cost), [&](Range range) {
        for (std::size_t first = range.begin; first < range.end; first += 4) {
          visit(Range{first, std::min(first + 4, range.end)});
        }
      });
}

D2Sampler::D2Sampler(const QuantizedRows& quantized, std::vector<std::size_t> ids, std::size_t size)
    : quantized_(&quantized),
      ids_(std::move(ids)),
      size_(size),
      before_(size),
      totals_((size + kSegment - 1) / kSegment) {
  squares_ = before_.data();
}

D2Sampler::D2Sampler(const QuantizedRows& quantized)
    : D2Sampler(quantized, {}, quantized.table().rows()) {
  const std::span<const double> weights = quantized.table().weights();
  const double heaviest = weights.empty() ? 1.0 : weights[argmax(weights)];
  weights_.reserve(weights.size());
  for (const double weight : weights) weights_.push_back(static_cast<float>(weight / heaviest));
  for_segments(1, [&](Range segments) {
    std::fill_n(squares_ + span_of(segments).begin, span_of(segments).size(), kFar);
    sum_costs(segments, squares_, totals_.data());
  });
  std::partial_sum(totals_.begin(), totals_.end(), totals_.begin());
}

void D2Sampler::sum_costs(Range segments, const float* squares, double* sums) const {
  for (std::size_t s = segments.begin; s < segments.end; ++s) {
    const Range range = span_of({s, s + 1});
    sums[s] = kernels::weighted_sum({squares + range.begin, range.size()},
                                    weights_.empty() ? nullptr : &weights_[range.begin]);
  }
}

void D2Sampler::locate(std::span<const double> targets, std::size_t* found) const {
  Range left;
  std::size_t last = 0;
  double passed = 0;
  auto segment = totals_.begin();
  for (const double target : targets) {
    segment = std::upper_bound(segment, totals_.end() - 1, target);
    if (const auto s = static_cast<std::size_t>(segment - totals_.begin());
        s * kSegment >= left.end) {
      left = span_of({s, s + 1});
      last = left.begin;
      passed = s > 0 ? totals_[s - 1] : 0.0;
    }
    for (; left.begin < left.end && passed <= target; ++left.begin) {
      const float cost = squares_[left.begin] * (weights_.empty() ? 1.0F : weights_[left.begin]);
      last = cost > 0 ? left.begin : last;
      passed += cost;
    }
    *found++ = last;
  }
}

std::size_t D2Sampler::draw(Random& random) const {
  std::size_t found = 0;
  locate(std::array{random.uniform() * cost()}, &found);
  return rows()[found];
}

D2Sampler D2Sampler::sample(std::size_t count, Random& random) const {
  // One draw from each of `count` equal slices of the cost.
  std::vector<double> targets(count);
  for (std::size_t i = 0; i < count; ++i) {
    targets[i] = (static_cast<double>(i) + random.uniform()) / static_cast<double>(count) * cost();
  }
  std::vector<std::size_t> places(count);
  quantized_->table().pool().for_each(
      Chunks(count, 4 * std::min(size_ / count, kSegment)), [&](Range range) {
        locate(std::span(targets).subspan(range.begin, range.size()), &places[range.begin]);
      });
  D2Sampler some(*quantized_, take(rows(), places), count);
  for (std::size_t i = 0; i < count; ++i) {
    some.squares_[i] = squares_[places[i]];
    some.weights_.push_back(1 / std::max(some.squares_[i], 1 / kFar));
  }
  some.sum_costs({0, some.totals_.size()}, some.squares_, some.totals_.data());
  std::partial_sum(some.totals_.begin(), some.totals_.end(), some.totals_.begin());
  return some;
}

void D2Sampler::add(std::span<const std::size_t> seeds) {
  constexpr std::size_t kSeedsAtOnce = 32;
  for (std::size_t first = 0; first < seeds.size(); first += kSeedsAtOnce) {
    const std::size_t count = std::min(kSeedsAtOnce, seeds.size() - first);
    const QuantizedRows::Centers centers =
        quantized_->prepare(quantized_->table().load(select(seeds.subspan(first, count))));
    for_segments(quantized_->cost(2 * count), [&](Range segments) {
      const Range range = span_of(segments);
      const std::size_t size = range.size();
      float* squares = squares_ + range.begin;
      Buffer<float> each(count * size);
      quantized_->capped_distances(rows().slice(range.begin, size), centers, squares, each.data(),
                                   size);
      for (std::size_t seed = 0; seed < count; ++seed) {
        for (std::size_t i = 0; i < size; ++i)
          squares[i] = std::min(squares[i], each[(seed * size) + i]);
      }
      sum_costs(segments, squares_, totals_.data());
    });
  }
  std::partial_sum(totals_.begin(), totals_.end(), totals_.begin());
}

std::size_t D2Sampler::add_best_of(std::size_t trials, Random& random) {
  std::vector<std::size_t> drawn(trials);
  for (std::size_t& row : drawn) row = draw(random);
  const QuantizedRows::Centers centers =
      quantized_->prepare(quantized_->table().load(select(drawn)));
  if (after_.size() < trials * size_) after_ = Buffer<float>(trials * size_);
  Matrix sums(trials, totals_.size());
  for_segments(quantized_->cost(2 * trials), [&](Range segments) {
    const Range range = span_of(segments);
    quantized_->capped_distances(rows().slice(range.begin, range.size()), centers,
                                 squares_ + range.begin, &after_[range.begin], size_);
    for (std::size_t t = 0; t < trials; ++t)
      sum_costs(segments, &after_[t * size_], sums.row(t).data());
  });
  std::vector<double> costs(trials);
  for (std::size_t t = 0; t < trials; ++t) costs[t] = sum_of(sums.row(t));
  const std::size_t best = argmin(costs);
  std::swap(before_, after_);
  squares_ = &before_[best * size_];
  std::partial_sum(sums.row(best).begin(), sums.row(best).end(), totals_.begin());
  return drawn[best];
}

}  // namespace kwise
