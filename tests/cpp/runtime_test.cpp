#include <atomic>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <thread>

#include "data.hpp"
#include "runtime/cpu.hpp"
#include "runtime/sort.hpp"
#include "runtime/special.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise::test {

TEST_CASE("every task runs once, nested loops included") {
  ThreadPool pool({.n_threads = 5});
  std::vector<std::atomic<int>> runs(std::size_t{40} * 7);
  for (int round = 0; round < 50; ++round) {
    pool.run(40, [&](std::size_t i) { pool.run(7, [&](std::size_t j) { ++runs[(i * 7) + j]; }); });
  }
  for (const auto& count : runs) CHECK(count == 50);
}

TEST_CASE("the lowest task's exception is the one that is thrown") {
  ThreadPool pool({.n_threads = 4});
  const auto fail_from_30 = [](std::size_t i) {
    if (i >= 30) throw std::runtime_error(std::to_string(i));
  };
  for (int round = 0; round < 20; ++round) CHECK_THROWS_WITH(pool.run(100, fail_from_30), "30");
}

TEST_CASE("the callback runs on the calling thread, and can cancel") {
  const auto caller = std::this_thread::get_id();
  const RunOptions run{.n_threads = 3, .progress = [&](const Progress& progress) {
                         CHECK(std::this_thread::get_id() == caller);
                         CHECK(progress.done <= progress.total);
                         return false;
                       }};
  CHECK_THROWS_AS(subkmeans(blobs(5000), 40, {.n_init = 1'000'000}, run), Cancelled);
}

TEST_CASE("chunks cover their range in order") {
  for (const std::size_t n : {0ULL, 1ULL, 63ULL, 100'003ULL, 5'000'000'000ULL}) {
    const Chunks chunks(n, 100);
    CHECK(chunks[0].begin == 0);
    CHECK(chunks[chunks.size() - 1].end == n);
    CHECK(chunks[chunks.size() / 2].size() >= n / chunks.size());
  }
}

TEST_CASE("random streams are keyed, and the same on every platform") {
  CHECK(mix(1) == 0x5692161d100b05e5ULL);
  CHECK(Random(7).stream(1).next() == Random(7).stream(1).at(0));
  CHECK(Random(7).stream(1).next() != Random(7).stream(2).next());
}

TEST_CASE("a control group's CPU quota is rounded up") {
  const auto root = std::filesystem::temp_directory_path() /
                    ("kwise-cgroup-" + std::to_string(std::random_device()()));
  std::filesystem::create_directories(root / "cpu");
  CHECK(cgroup_cpu_quota(root.string()) == 0);
  std::ofstream(root / "cpu/cpu.cfs_period_us") << "100000\n";
  for (const auto& [quota, cpus] : {std::pair("-1", 0U), {"50000", 1U}, {"300000", 3U}}) {
    std::ofstream(root / "cpu/cpu.cfs_quota_us") << quota << '\n';
    CHECK(cgroup_cpu_quota(root.string()) == cpus);
  }
  std::filesystem::remove_all(root / "cpu");
  for (const auto& [quota, cpus] : {std::pair("max", 0U), {"150000", 2U}}) {
    std::ofstream(root / "cpu.max") << quota << " 100000\n";
    CHECK(cgroup_cpu_quota(root.string()) == cpus);
  }
  std::filesystem::remove_all(root);
}

TEST_CASE("AVX-512 is off before macOS 12.2") {
  for (const char* release : {"", "9.8.0", "20.6.0", "21.2.0"})
    CHECK(!darwin_keeps_avx512(release));
  for (const char* release : {"21.3.0", "21.10.0", "24.0.0"}) CHECK(darwin_keeps_avx512(release));
}

TEST_CASE("log_gamma") {
  for (const double x : {1e-6, 0.5, 1.0, 7.9, 300.0})
    CHECK(std::abs(log_gamma(x) - std::lgamma(x)) < 1e-9);
}

TEST_CASE("a parallel sort gives the order of a plain one") {
  ThreadPool pool({.n_threads = 3});
  Random random(4);
  for (const std::size_t n : {0U, 100U, 40'000U}) {
    std::vector<std::pair<std::size_t, std::size_t>> items(n);
    for (std::size_t i = 0; i < n; ++i) items[i] = {random.below(7), n - i};
    auto expected = items;
    std::ranges::sort(expected);
    parallel_sort(items, pool);
    CHECK(items == expected);
  }
}

}  // namespace kwise::test
