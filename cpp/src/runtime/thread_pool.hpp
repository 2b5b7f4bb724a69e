#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string_view>
#include <thread>
#include <type_traits>
#include <vector>

#include "kwise/run.hpp"
#include "runtime/chunks.hpp"

namespace kwise {

/// The threads of one public call, with its progress and cancellation.
///
/// Threads start at the first loop that has work for them and end with the call, so nothing
/// survives into a forked child. The calling thread works too, and alone runs the callback.
class ThreadPool {
 public:
  explicit ThreadPool(const RunOptions& options);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool(ThreadPool&&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ThreadPool& operator=(ThreadPool&&) = delete;

  /// Runs task(0), ..., task(count - 1). A loop inside a task runs on that task's thread.
  /// If tasks throw, the exception of the lowest one is rethrown.
  void run(std::size_t count, const std::function<void(std::size_t)>& task);
  /// The same for each chunk's number. Until the call has had work enough, no thread is started.
  void run(const Chunks& chunks, const std::function<void(std::size_t)>& task);

  template <class Task>
  void for_each(const Chunks& chunks, const Task& task) {
    run(chunks, [&](std::size_t i) { task(chunks[i]); });
  }

  /// The results of task(0), ..., task(count - 1).
  template <class Task>
  auto map(std::size_t count, const Task& task) {
    std::vector<std::invoke_result_t<Task, std::size_t>> results(count);
    run(count, [&](std::size_t i) { results[i] = task(i); });
    return results;
  }

  /// Folds the chunks' results into the first, in order, with merge(total, part).
  template <class Task, class Merge>
  auto reduce(const Chunks& chunks, const Task& task, const Merge& merge) {
    std::vector<std::invoke_result_t<Task, Range>> parts(chunks.size());
    run(chunks, [&](std::size_t i) { parts[i] = task(chunks[i]); });
    for (std::size_t i = 1; i < parts.size(); ++i) merge(parts[0], parts[i]);
    return std::move(parts[0]);
  }

  /// Runs whole fits side by side where each is too small to keep the threads busy, and one after
  /// the other where it is not, which needs the memory of only one. `cells` sizes one fit.
  void run_fits(std::size_t count, std::size_t cells, const std::function<void(std::size_t)>& fit);
  /// Fits with more cells than this run in order.
  static constexpr std::size_t kSmallFit = std::size_t{1} << 20U;

  /// Throws `Cancelled` once the call has been asked to stop. Long tasks call it now and then.
  void checkpoint();

  /// For benchmarks on one thread. While it is set, it receives the seconds that each task took in
  /// every loop that more threads would have shared.
  static inline void (*observe_loop)(const std::vector<double>&) = nullptr;

  /// A step of the progress bar. Of nested stages, only the outermost is reported.
  class Stage {
   public:
    Stage(ThreadPool& pool, std::string_view name, std::size_t total);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage(Stage&&) = delete;
    Stage& operator=(const Stage&) = delete;
    Stage& operator=(Stage&&) = delete;
    void advance(std::size_t steps = 1);

   private:
    ThreadPool& pool_;
    bool outermost_;
  };

 private:
  struct Job;
  void run_alone(std::size_t count, const std::function<void(std::size_t)>& task);
  void run_observed(std::size_t count, const std::function<void(std::size_t)>& task);
  void start_workers(std::size_t wanted);
  void wake_workers();
  void serve(std::size_t seat);
  void wait_for_workers(Job& job);

  std::function<bool(const Progress&)> callback_;
  std::size_t size_;
  std::size_t work_alone_ = 0;
  std::thread::id owner_ = std::this_thread::get_id();
  std::vector<std::thread> workers_;

  std::atomic<Job*> job_ = nullptr;
  std::atomic<std::uint32_t> generation_ = 0;
  std::mutex sleep_mutex_;
  std::condition_variable woken_;
  std::atomic<std::size_t> busy_workers_ = 0;
  std::atomic<bool> in_loop_ = false;
  std::atomic<bool> closing_ = false;
  std::atomic<bool> cancelled_ = false;

  std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
  std::string_view stage_ = "working";
  std::size_t total_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<std::size_t> stage_depth_ = 0;
};

}  // namespace kwise
