#include "kernels/pairwise.hpp"

#include <algorithm>
#include <type_traits>

#include "kernels/dispatch.hpp"
#include "kernels/source.hpp"
#include "runtime/buffer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/pairwise.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr std::size_t kVectors = HWY_REGISTERS >= 32 ? 4 : 2;
constexpr std::size_t kSourcesAtOnce = 4;
/// A tile of this many sources stays in the first-level cache, and its float sums stay accurate.
constexpr std::size_t kTileSources = 64;
constexpr hn::ScalableTag<double> kD;

/// A few targets laid across the lanes.
template <class T>
class Panel {
 public:
  static constexpr hn::ScalableTag<T> kT{};
  using V = hn::Vec<hn::ScalableTag<T>>;
  static constexpr std::size_t kN = hn::MaxLanes(kT);
  static constexpr std::size_t kWidth = kVectors * kN;

  explicit Panel(Points points)
      : points_(static_cast<const T*>(points.data)),
        cols_(points.cols),
        lanes_(points.cols * kWidth),
        tile_(kTileSources * kWidth) {}

  /// Spare lanes repeat the last target.
  void load(Selection targets) {
    for (std::size_t i = 0; i < kWidth; ++i) {
      const T* row = points_ + (targets[std::min(i, targets.count - 1)] * cols_);
      for (std::size_t j = 0; j < cols_; ++j) lanes_[(j * kWidth) + i] = row[j];
    }
  }

  /// Calls reduce(range) for consecutive ranges of the sources, whose distances `at` then gives.
  template <class Reducer>
  HWY_INLINE void sweep(Range sources, const Reducer& reduce) {
    for (first_ = sources.begin; first_ < sources.end; first_ += kTileSources) {
      const std::size_t end = std::min(first_ + kTileSources, sources.end);
      fill(end);
      reduce(Range{first_, end});
    }
  }

  [[nodiscard]] HWY_INLINE V at(std::size_t source, std::size_t vector) const {
    return hn::Load(kT, tile_.data() + ((source - first_) * kWidth) + (vector * kN));
  }

  /// Each target's distances to some of the current sources, summed.
  struct Sum {
    static constexpr std::size_t kParts = kWidth / hn::MaxLanes(kD);
    hn::Vec<decltype(kD)> parts[kParts];

    HWY_INLINE void add_to(double* HWY_RESTRICT totals) const {
      HWY_UNROLL(8)
      for (std::size_t p = 0; p < kParts; ++p) {
        double* to = totals + (p * hn::MaxLanes(kD));
        hn::StoreU(hn::Add(hn::LoadU(kD, to), parts[p]), kD, to);
      }
    }
  };

  [[nodiscard]] HWY_INLINE Sum sum(Range sources) const {
    V totals[kVectors];
    HWY_UNROLL(4)
    for (std::size_t v = 0; v < kVectors; ++v) totals[v] = at(sources.begin, v);
    for (std::size_t s = sources.begin + 1; s < sources.end; ++s) {
      HWY_UNROLL(4)
      for (std::size_t v = 0; v < kVectors; ++v) totals[v] = hn::Add(totals[v], at(s, v));
    }
    Sum wide;
    HWY_UNROLL(4)
    for (std::size_t v = 0; v < kVectors; ++v) {
      if constexpr (std::is_same_v<T, float>) {
        wide.parts[2 * v] = hn::PromoteLowerTo(kD, totals[v]);
        wide.parts[(2 * v) + 1] = hn::PromoteUpperTo(kD, totals[v]);
      } else {
        wide.parts[v] = totals[v];
      }
    }
    return wide;
  }

 private:
  HWY_NOINLINE void fill(std::size_t end) {
    const std::size_t cols = cols_;
    const T* HWY_RESTRICT lanes = lanes_.data();
    T* HWY_RESTRICT out = tile_.data();
    for (std::size_t first = first_; first < end; first += kSourcesAtOnce) {
      const T* sources[kSourcesAtOnce];
      V squares[kSourcesAtOnce][kVectors];
      HWY_UNROLL(4)
      for (std::size_t s = 0; s < kSourcesAtOnce; ++s) {
        sources[s] = points_ + (std::min(first + s, end - 1) * cols);
        HWY_UNROLL(4)
        for (std::size_t v = 0; v < kVectors; ++v) squares[s][v] = hn::Zero(kT);
      }
      HWY_UNROLL(1)
      for (std::size_t j = 0; j < cols; ++j) {
        V targets[kVectors];
        HWY_UNROLL(4)
        for (std::size_t v = 0; v < kVectors; ++v) {
          targets[v] = hn::Load(kT, lanes + (j * kWidth) + (v * kN));
        }
        HWY_UNROLL(4)
        for (std::size_t s = 0; s < kSourcesAtOnce; ++s) {
          const V source = hn::Set(kT, sources[s][j]);
          HWY_UNROLL(4)
          for (std::size_t v = 0; v < kVectors; ++v) {
            const V gap = hn::Sub(targets[v], source);
            squares[s][v] = hn::MulAdd(gap, gap, squares[s][v]);
          }
        }
      }
      HWY_UNROLL(4)
      for (std::size_t s = 0; s < kSourcesAtOnce; ++s, out += kWidth) {
        HWY_UNROLL(4)
        for (std::size_t v = 0; v < kVectors; ++v) {
          hn::Store(hn::Sqrt(squares[s][v]), kT, out + (v * kN));
        }
      }
    }
  }

  const T* points_;
  std::size_t cols_;
  std::size_t first_ = 0;
  Buffer<T> lanes_;
  Buffer<T> tile_;
};

/// Calls visit(range) for each stretch of equal labels.
template <class Visit>
HWY_INLINE void for_each_stretch(const Label* labels, Range rows, const Visit& visit) {
  while (rows.begin < rows.end) {
    const auto end = static_cast<std::size_t>(
        std::upper_bound(labels + rows.begin, labels + rows.end, labels[rows.begin]) - labels);
    visit(Range{rows.begin, end});
    rows.begin = end;
  }
}

/// totals[s] += the distances from source s to the targets in the given lanes.
template <class T>
HWY_INLINE void add_across(const Panel<T>& panel, Range lanes, Range sources, double* totals) {
  using P = Panel<T>;
  HWY_ALIGN T chosen[P::kWidth] = {};
  std::fill(chosen + lanes.begin, chosen + lanes.end, T{1});
  for (std::size_t s = sources.begin; s < sources.end; ++s) {
    auto total = hn::Mul(panel.at(s, 0), hn::Load(P::kT, chosen));
    HWY_UNROLL(4)
    for (std::size_t v = 1; v < kVectors; ++v) {
      total = hn::MulAdd(panel.at(s, v), hn::Load(P::kT, chosen + (v * P::kN)), total);
    }
    totals[s] += hn::ReduceSum(P::kT, total);
  }
}

template <class T>
void cluster_sums(Points points, const Label* labels, Range targets, Range sources, double* sums,
                  std::size_t n) {
  constexpr std::size_t kWidth = Panel<T>::kWidth;
  const auto sums_of = [&](Range rows) {
    return sums + (static_cast<std::size_t>(labels[rows.begin]) * n);
  };
  Panel<T> panel(points);
  for (std::size_t first = targets.begin; first < targets.end; first += kWidth) {
    const std::size_t count = std::min(kWidth, targets.end - first);
    panel.load({first, nullptr, count});
    panel.sweep(sources, [&](Range tile) HWY_ATTR {
      for_each_stretch(labels, tile, [&](Range same) HWY_ATTR {
        double* totals = sums_of(same) + first;
        if (count == kWidth) {
          panel.sum(same).add_to(totals);
          return;
        }
        double lanes[kWidth] = {};
        panel.sum(same).add_to(lanes);
        for (std::size_t i = 0; i < count; ++i) totals[i] += lanes[i];
      });
      if (targets.begin == sources.begin) return;
      for_each_stretch(labels, {first, first + count}, [&](Range same) HWY_ATTR {
        add_across(panel, {same.begin - first, same.end - first}, tile, sums_of(same));
      });
    });
  }
}

template <class T>
void cell_sums(Points points, std::span<const std::size_t> targets, const Runs& runs, Range which,
               double* sums) {
  Panel<T> panel(points);
  panel.load({0, targets.data(), targets.size()});
  const std::size_t groups = runs.groups;
  std::size_t run = which.begin;
  const Range sources{run == 0 ? 0 : runs.ends[run - 1], runs.ends[which.end - 1]};
  panel.sweep(sources, [&](Range tile) HWY_ATTR {
    while (tile.begin < tile.end) {
      const std::size_t end = std::min(runs.ends[run], tile.end);
      const auto sum = panel.sum({tile.begin, end});
      const std::uint32_t* cells = runs.cells + (run * groups);
      for (std::size_t g = 0; g < groups; ++g)
        sum.add_to(sums + (cells[g] * padded(Panel<T>::kWidth)));
      run += end == runs.ends[run] ? 1U : 0U;
      tile.begin = end;
    }
  });
}

/// A panel's distances to all sources are kept, so that the counts need not compute them again.
template <class T>
void neighbours(Points points, Range targets, std::size_t sources, double divisor,
                std::span<const double> factors, double* radii, std::size_t* counts) {
  using P = Panel<T>;
  P panel(points);
  Buffer<T> distances(sources * P::kWidth);
  Buffer<T> limits(factors.size() * P::kWidth);
  // Floats count exactly up to 2^24, which is far above any caller's number of sources.
  Buffer<T> found(factors.size() * P::kWidth);
  for (std::size_t first = 0; first < targets.size(); first += P::kWidth) {
    const std::size_t count = std::min(P::kWidth, targets.size() - first);
    panel.load({targets.begin + first, nullptr, count});
    double sums[P::kWidth] = {};
    panel.sweep({0, sources}, [&](Range tile) HWY_ATTR {
      panel.sum(tile).add_to(sums);
      for (std::size_t at = tile.begin * kVectors; at < tile.end * kVectors; ++at) {
        hn::Store(panel.at(at / kVectors, at % kVectors), P::kT, &distances[at * P::kN]);
      }
    });
    for (std::size_t at = 0; at < factors.size() * P::kWidth; ++at) {
      limits[at] = static_cast<T>(factors[at / P::kWidth] * (sums[at % P::kWidth] / divisor));
      found[at] = 0;
    }
    for (std::size_t tile = 0; tile < sources; tile += kTileSources) {
      for (std::size_t at = 0; at < factors.size() * P::kWidth; at += P::kN) {
        const auto limit = hn::Load(P::kT, &limits[at]);
        auto within = hn::Load(P::kT, &found[at]);
        for (std::size_t s = tile; s < std::min(tile + kTileSources, sources); ++s) {
          const auto distance = hn::Load(P::kT, &distances[(s * P::kWidth) + (at % P::kWidth)]);
          within = hn::MaskedAddOr(within, hn::Le(distance, limit), within, hn::Set(P::kT, T{1}));
        }
        hn::Store(within, P::kT, &found[at]);
      }
    }
    for (std::size_t i = 0; i < count; ++i) {
      radii[first + i] = sums[i] / divisor;
      for (std::size_t f = 0; f < factors.size(); ++f) {
        counts[((first + i) * factors.size()) + f] =
            static_cast<std::size_t>(found[(f * P::kWidth) + i]);
      }
    }
  }
}

std::size_t panel_width(Scalar scalar) {
  return scalar == Scalar::float32 ? Panel<float>::kWidth : Panel<double>::kWidth;
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a template's name.
#define KWISE_FOR_SCALAR(name) \
  KWISE_DISPATCH_IF(points.scalar == Scalar::float32, name<float>, name<double>)
// NOLINTEND(bugprone-macro-parentheses)

namespace kwise::kernels {

void add_cluster_sums(Points points, const Label* labels, Range targets, Range sources,
                      double* sums, std::size_t n) {
  KWISE_FOR_SCALAR(cluster_sums)(points, labels, targets, sources, sums, n);
}

std::size_t panel_width(Scalar scalar) { return KWISE_DISPATCH(panel_width)(scalar); }

void add_cell_sums(Points points, std::span<const std::size_t> targets, const Runs& runs,
                   Range which, double* sums) {
  KWISE_FOR_SCALAR(cell_sums)(points, targets, runs, which, sums);
}

void count_neighbours(Points points, Range targets, std::size_t sources, double divisor,
                      std::span<const double> factors, double* radii, std::size_t* counts) {
  KWISE_FOR_SCALAR(neighbours)(points, targets, sources, divisor, factors, radii, counts);
}

}  // namespace kwise::kernels
#endif
