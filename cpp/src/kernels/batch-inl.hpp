// Included once per instruction set, so the guard toggles with Highway's target.
#if defined(KWISE_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KWISE_BATCH_INL
#undef KWISE_BATCH_INL
#else
#define KWISE_BATCH_INL
#endif

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "hwy/cache_control.h"
#include "hwy/highway.h"
#include "kernels/lanes-inl.hpp"
#include "kernels/source.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {

using Doubles = hn::ScalableTag<double>;
constexpr std::size_t kDoubles = hn::MaxLanes(Doubles());

/// A few rows of a source that are read side by side, so that they share each vector of the
/// scaling. Past the source's end, its last row is repeated.
template <class T, bool Scaled, std::size_t Rows>
class Batch {
 public:
  using Cell = T;

  explicit Batch(const Source& source) : source_(source) {
    // Asking for later rows in address order keeps memory busy while these are worked on.
    const MatrixView& table = source.table;
    const std::size_t later = Rows + (kLeadBytes / (sizeof(T) * table.cols));
    if (source.rows.ids == nullptr && std::cmp_equal(table.row_stride, table.cols) &&
        source.rows[source.size()] + later + Rows <= table.rows) {
      lead_ = later * table.cols;
    }
  }

  /// Moves to the rows from `first` on, and returns how many of them the source has.
  HWY_INLINE std::size_t seek(std::size_t first) {
    const std::size_t left = source_.size() - first;
    if (source_.rows.ids == nullptr && left >= Rows) {
      rows_[0] = row_at(first);
      HWY_UNROLL(16)
      for (std::size_t i = 1; i < Rows; ++i) rows_[i] = rows_[i - 1] + source_.table.row_stride;
      return Rows;
    }
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < Rows; ++i) rows_[i] = row_at(first + std::min(i, left - 1));
    if (source_.rows.ids != nullptr) ask_for_scattered(first);
    return std::min(left, Rows);
  }

  /// Row i's cells from column j on, as they are.
  template <class Tag>
  HWY_INLINE hn::Vec<Tag> cells(Tag tag, std::size_t i, std::size_t j, std::size_t count) const {
    if (lead_ != 0 && i * sizeof(hn::Vec<Tag>) % 64 == 0)
      hwy::Prefetch(rows_[0] + lead_ + (j * Rows) + (i * std::min(count, hn::MaxLanes(tag))));
    return load_some(tag, rows_[i] + j, count);
  }

  /// Each row's `count` cells from column j on, in working units.
  HWY_INLINE void load(std::size_t j, std::size_t count, hn::Vec<Doubles> (&values)[Rows]) const {
    const Doubles d;
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < Rows; ++i) {
      if constexpr (std::is_same_v<T, float>) {
        values[i] = hn::PromoteTo(d, cells(hn::Rebind<float, Doubles>(), i, j, count));
      } else {
        values[i] = cells(d, i, j, count);
      }
      if constexpr (Scaled) {
        values[i] = hn::Mul(hn::Sub(values[i], hn::Load(d, source_.shift + j)),
                            hn::Load(d, source_.scale + j));
      }
    }
  }

 private:
  static constexpr std::size_t kLeadBytes = 4096;

  [[nodiscard]] HWY_INLINE const T* row_at(std::size_t i) const {
    return static_cast<const T*>(source_.table.data) +
           (static_cast<std::ptrdiff_t>(source_.rows[i]) * source_.table.row_stride);
  }

  /// Scattered rows defeat the hardware prefetcher; asking for many at once overlaps the misses.
  HWY_INLINE void ask_for_scattered(std::size_t first) const {
    constexpr std::size_t kLine = 64 / sizeof(T);
    constexpr std::size_t kLeadRows = 16;
    const std::size_t cols = std::min(source_.table.cols, 16 * kLine);
    const std::size_t end = std::min(first + kLeadRows + Rows, source_.size());
    for (std::size_t i = first == 0 ? 0 : first + kLeadRows; i < end; ++i) {
      const T* row = row_at(i);
      for (std::size_t j = 0; j < cols; j += kLine) hwy::Prefetch(row + j);
      hwy::Prefetch(row + cols - 1);
    }
  }

  Source source_;
  std::size_t lead_ = 0;
  const T* rows_[Rows] = {};
};

/// Calls kernel(a `Batch` of the type that suits the source).
template <std::size_t Rows, class Kernel>
HWY_INLINE void with_batch(const Source& source, const Kernel& kernel) {
  const bool scaled = source.shift != nullptr;
  if (source.table.scalar == Scalar::float32) {
    scaled ? kernel(Batch<float, true, Rows>(source)) : kernel(Batch<float, false, Rows>(source));
  } else {
    scaled ? kernel(Batch<double, true, Rows>(source)) : kernel(Batch<double, false, Rows>(source));
  }
}

}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
