#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/buffer.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// An empty vector with room for many values. Whatever fills a vector runs on one thread, so all
/// threads first have the system provide its pages.
template <class T>
std::vector<T> large_room(std::size_t size, [[maybe_unused]] ThreadPool& pool) {
  std::vector<T> values;
  values.reserve(size);
  void* start = values.data();
  std::size_t bytes = size * sizeof(T);
  ask_for_huge_pages(start, bytes);
#ifdef MADV_POPULATE_WRITE
  if (std::align(kHugePage, 4 * kHugePage, start, bytes) != nullptr) {
    pool.run(bytes / kHugePage, [&](std::size_t page) {
      madvise(static_cast<std::byte*>(start) + (page * kHugePage), kHugePage, MADV_POPULATE_WRITE);
    });
  }
#endif
  return values;
}

/// Zeros, written in steps between which the call can be cancelled.
template <class T>
std::vector<T> large_vector(std::size_t size, ThreadPool& pool) {
  std::vector<T> values = large_room<T>(size, pool);
  for (; values.size() + kHugePage < size; pool.checkpoint())
    values.resize(values.size() + kHugePage);
  values.resize(size);
  return values;
}

template <class T>
std::vector<T> large_copy(std::span<const T> source, ThreadPool& pool) {
  std::vector<T> values = large_room<T>(source.size(), pool);
  values.assign(source.begin(), source.end());
  return values;
}

inline Matrix large_matrix(std::size_t rows, std::size_t cols, ThreadPool& pool) {
  Matrix matrix(0, cols);
  matrix.rows = rows;
  matrix.values = large_vector<double>(rows * cols, pool);
  return matrix;
}

}  // namespace kwise
