#pragma once

#include <cstddef>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace kwise {

constexpr std::size_t kHugePage = std::size_t{1} << 21U;

/// Faulting in small pages costs about as much as a pass over the data.
inline void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
}

/// Uninitialised, cache-line-aligned memory, so that the threads that fill it also fault it in.
template <class T>
class Buffer {
 public:
  Buffer() = default;

  explicit Buffer(std::size_t count) : size_(count) {
    const std::size_t bytes = count * sizeof(T);
    const std::size_t alignment = bytes >= 2 * kHugePage ? kHugePage : 64;
    std::size_t space = bytes + alignment;
    storage_.reset(::operator new(space));
    void* start = storage_.get();
    data_ = static_cast<T*>(std::align(alignment, bytes, start, space));
    ask_for_huge_pages(start, bytes);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }

 private:
  struct Free {
    void operator()(void* memory) const { ::operator delete(memory); }
  };
  std::unique_ptr<void, Free> storage_;
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace kwise
