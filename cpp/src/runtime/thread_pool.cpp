#include "runtime/thread_pool.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>

#include "kwise/errors.hpp"
#include "runtime/cpu.hpp"

namespace kwise {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kReportInterval = std::chrono::milliseconds(50);
/// A k-means step on a small table is shorter than a thread's wake-up, so threads spin this long.
constexpr auto kSpinTime = std::chrono::microseconds(500);
constexpr std::size_t kMostThreads = 256;

/// Spins until the condition holds or the spin time is over, and returns whether it holds.
template <class Condition>
bool spin_until(const Condition& condition) {
  const auto start = Clock::now();
  do {
    for (int i = 0; i < 2000; ++i) {
      if (condition()) return true;
    }
    std::this_thread::yield();
  } while (Clock::now() - start < kSpinTime);
  return false;
}

}  // namespace

/// One parallel loop. Each thread first works through its own share, which keeps the same rows in
/// the same cache from step to step, and then helps with the others' shares.
struct ThreadPool::Job {
  struct alignas(64) Share {
    std::atomic<std::size_t> next = 0;
    std::size_t end = 0;
  };

  Job(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& body)
      : task(body), shares(threads), failed_at(count) {
    for (std::size_t s = 0; s < threads; ++s) {
      shares[s].next = count * s / threads;
      shares[s].end = count * (s + 1) / threads;
    }
  }

  void work(ThreadPool& pool, std::size_t seat) {
    for (std::size_t s = 0; s < shares.size(); ++s) {
      Share& share = shares[(seat + s) % shares.size()];
      for (std::size_t i = share.next++; i < share.end && i < failed_at; i = share.next++) {
        try {
          pool.checkpoint();
          task(i);
        } catch (const Cancelled&) {
          return;
        } catch (...) {
          fail(i);
        }
      }
    }
  }

  void fail(std::size_t at) {
    const std::scoped_lock lock(mutex);
    if (error && at > failed_at) return;
    error = std::current_exception();
    failed_at = at;
  }

  const std::function<void(std::size_t)>& task;
  std::vector<Share> shares;
  std::atomic<std::size_t> failed_at;
  std::mutex mutex;
  std::exception_ptr error;
};

ThreadPool::ThreadPool(const RunOptions& options)
    : callback_(options.progress), size_(std::min(options.n_threads, kMostThreads)) {}

ThreadPool::~ThreadPool() {
  closing_ = true;
  wake_workers();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::run_alone(std::size_t count, const std::function<void(std::size_t)>& task) {
  for (std::size_t i = 0; i < count; ++i) {
    checkpoint();
    task(i);
  }
}

void ThreadPool::run_observed(std::size_t count, const std::function<void(std::size_t)>& task) {
  std::vector<double> seconds;
  in_loop_ = true;
  run_alone(count, [&](std::size_t i) {
    const auto start = Clock::now();
    task(i);
    seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
  });
  in_loop_ = false;
  observe_loop(seconds);
}

void ThreadPool::run(const Chunks& chunks, const std::function<void(std::size_t)>& task) {
  // Starting and joining a thread takes about as long as this much work, and in short loops a
  // thread gains little.
  constexpr std::size_t kWorthAThread = std::size_t{1} << 18U;
  if (workers_.empty()) work_alone_ += chunks.work();
  if (workers_.empty() && chunks.work() < kWorthAThread && work_alone_ < 8 * kWorthAThread) {
    run_alone(chunks.size(), task);
  } else {
    run(chunks.size(), task);
  }
}

void ThreadPool::run(std::size_t count, const std::function<void(std::size_t)>& task) {
  const bool parallel = count > 1 && !in_loop_;
  if (parallel && observe_loop != nullptr) {
    run_observed(count, task);
    return;
  }
  if (parallel) start_workers(count - 1);
  if (!parallel || workers_.empty()) {
    run_alone(count, task);
    return;
  }
  Job job(count, workers_.size() + 1, task);
  in_loop_ = true;
  job_ = &job;
  wake_workers();
  job.work(*this, 0);
  job_ = nullptr;
  wait_for_workers(job);
  in_loop_ = false;
  if (job.error) std::rethrow_exception(job.error);
  if (cancelled_) throw Cancelled();
}

void ThreadPool::run_fits(std::size_t count, std::size_t cells,
                          const std::function<void(std::size_t)>& fit) {
  constexpr std::size_t kTinyJob = std::size_t{1} << 12U;
  if (cells <= kSmallFit && cells * count > kTinyJob) {
    run(count, fit);
  } else {
    for (std::size_t i = 0; i < count; ++i) fit(i);
  }
}

void ThreadPool::start_workers(std::size_t wanted) {
  if (size_ == 0) size_ = std::min(default_thread_count(), kMostThreads);
  try {
    while (workers_.size() < std::min(wanted, size_ - 1)) {
      workers_.emplace_back([this, seat = workers_.size() + 1] { serve(seat); });
    }
  } catch (const std::system_error&) {
    size_ = workers_.size() + 1;  // The system has no more threads to give; the result is the same.
  }
}

// Not by std::atomic::wait, which in GCC 12 can miss a wake-up on systems other than Linux.
void ThreadPool::wake_workers() {
  {
    const std::scoped_lock lock(sleep_mutex_);
    ++generation_;
  }
  woken_.notify_all();
}

void ThreadPool::serve(std::size_t seat) {
  while (true) {
    const std::uint32_t seen = generation_;
    if (closing_) return;
    ++busy_workers_;
    if (Job* job = job_) job->work(*this, seat);
    --busy_workers_;
    const auto has_news = [&] { return generation_ != seen; };
    if (spin_until(has_news)) continue;
    std::unique_lock lock(sleep_mutex_);
    woken_.wait(lock, has_news);
  }
}

void ThreadPool::wait_for_workers(Job& job) {
  if (spin_until([&] { return busy_workers_ == 0; })) return;
  while (busy_workers_ != 0) {
    std::this_thread::sleep_for(std::chrono::microseconds(50));
    if (cancelled_) continue;
    try {
      checkpoint();
    } catch (...) {
      job.fail(0);
    }
  }
}

void ThreadPool::checkpoint() {
  if (cancelled_) throw Cancelled();
  if (!callback_ || std::this_thread::get_id() != owner_) return;
  const auto now = Clock::now();
  if (now - last_report_ < kReportInterval) return;
  last_report_ = now;
  try {
    if (!callback_({stage_, std::min<std::size_t>(done_, total_), total_})) throw Cancelled();
  } catch (...) {
    cancelled_ = true;
    throw;
  }
}

ThreadPool::Stage::Stage(ThreadPool& pool, std::string_view name, std::size_t total)
    : pool_(pool), outermost_(pool.stage_depth_++ == 0 && !pool.in_loop_) {
  if (!outermost_) return;
  pool.stage_ = name;
  pool.total_ = total;
  pool.done_ = 0;
}

ThreadPool::Stage::~Stage() { --pool_.stage_depth_; }

void ThreadPool::Stage::advance(std::size_t steps) {
  if (outermost_) pool_.done_ += steps;
}

}  // namespace kwise
