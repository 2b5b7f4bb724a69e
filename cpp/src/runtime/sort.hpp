#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/buffer.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Sample sort (Frazer and McKellar, 1970), on all threads. No two items may be equal.
template <class T>
void parallel_sort(std::vector<T>& items, ThreadPool& pool) {
  constexpr std::size_t kBuckets = 64;
  if (items.size() < 256 * kBuckets) {
    std::sort(items.begin(), items.end());
    return;
  }
  std::vector<T> splitters = evenly_spaced(items, 16 * kBuckets);
  std::sort(splitters.begin(), splitters.end());
  splitters = evenly_spaced(splitters, kBuckets);

  const Chunks chunks(items.size(), 32);
  Buffer<std::uint8_t> buckets(items.size());
  // First each chunk's count of a bucket, and then its next place there.
  std::vector<std::vector<std::size_t>> places(chunks.size(), std::vector<std::size_t>(kBuckets));
  pool.run(chunks, [&](std::size_t c) {
    for (std::size_t i = chunks[c].begin; i < chunks[c].end; ++i) {
      std::size_t bucket = 0;
      for (std::size_t step = kBuckets / 2; step > 0; step /= 2)
        bucket += splitters[bucket + step] < items[i] ? step : 0;
      buckets[i] = static_cast<std::uint8_t>(bucket);
      ++places[c][bucket];
    }
  });
  std::vector<std::size_t> starts{0};
  for (std::size_t bucket = 0; bucket < kBuckets; ++bucket) {
    std::size_t next = starts.back();
    for (std::vector<std::size_t>& own : places)
      own[bucket] = std::exchange(next, next + own[bucket]);
    starts.push_back(next);
  }
  std::vector<T> sorted = large_vector<T>(items.size(), pool);
  pool.run(chunks, [&](std::size_t c) {
    for (std::size_t i = chunks[c].begin; i < chunks[c].end; ++i)
      sorted[places[c][buckets[i]]++] = items[i];
  });
  pool.run(kBuckets, [&](std::size_t bucket) {
    std::sort(sorted.data() + starts[bucket], sorted.data() + starts[bucket + 1]);
  });
  items = std::move(sorted);
}

}  // namespace kwise
