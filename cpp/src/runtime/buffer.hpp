#pragma once

#include <cstddef>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace kwise {

/// Uninitialised, cache-line-aligned memory, so that the threads that fill it also fault it in.
template <class T>
class Buffer {
 public:
  Buffer() = default;

  explicit Buffer(std::size_t count) {
    const std::size_t bytes = count * sizeof(T);
    const bool huge = bytes >= 2 * kHugePage;
    const std::size_t alignment = huge ? kHugePage : 64;
    std::size_t space = bytes + alignment;
    storage_.reset(::operator new(space));
    void* start = storage_.get();
    data_ = static_cast<T*>(std::align(alignment, bytes, start, space));
#ifdef __linux__
    // Faulting in small pages costs about as much as a pass over the data.
    if (huge) madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
  }

  T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }

 private:
  static constexpr std::size_t kHugePage = std::size_t{1} << 21U;
  struct Free {
    void operator()(void* memory) const { ::operator delete(memory); }
  };
  std::unique_ptr<void, Free> storage_;
  T* data_ = nullptr;
};

}  // namespace kwise
