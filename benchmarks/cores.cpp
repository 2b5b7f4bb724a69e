#include "cores.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>
#include <utility>
#include <vector>

#include "data.hpp"
#include "runtime/order.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {
namespace {

using Clock = std::chrono::steady_clock;
using Call = std::function<void(Data&, const RunOptions&)>;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The times of each loop's tasks.
std::vector<std::vector<double>>& loops() {
  static std::vector<std::vector<double>> all;
  return all;
}

/// The loops' time if each task went to the core that is free first, and memory kept up.
double loop_seconds(std::size_t cores) {
  double total = 0;
  for (const std::vector<double>& tasks : loops()) {
    std::vector<double> busy(cores, 0.0);
    for (const double task : tasks) busy[argmin(busy)] += task;
    total += std::ranges::max(busy);
  }
  return total;
}

/// A share of the loops' time is spent in loops with at most this many tasks.
std::size_t tasks_at(double share) {
  std::ranges::sort(loops(), {}, &std::vector<double>::size);
  double left = share * loop_seconds(1);
  for (const std::vector<double>& tasks : loops()) {
    left -= sum_of(tasks);
    if (left <= 0) return tasks.size();
  }
  return 0;
}

/// The longest time without a call of the progress callback, which is how a stop is noticed.
double longest_silence(Data& data, const Call& call) {
  double longest = 0;
  Clock::time_point last = Clock::now();
  const auto report = [&](const Progress&) {
    longest = std::max(longest, seconds_since(std::exchange(last, Clock::now())));
    return true;
  };
  call(data, {.progress = report});
  report({});
  return longest;
}

void measure(const std::string& name, Data data, const Call& call) {
  if (name.starts_with("kl")) data.log();
  const double silence = longest_silence(data, call);
  loops().clear();
  ThreadPool::observe_loop = [](const std::vector<double>& tasks) { loops().push_back(tasks); };
  const Clock::time_point start = Clock::now();
  call(data, {.n_threads = 1});
  const double total = seconds_since(start);
  ThreadPool::observe_loop = nullptr;
  const double serial = total - loop_seconds(1);
  std::cout << std::fixed << std::setprecision(1) << "| " << name << " | " << total << " s | "
            << 100 * serial / total << "% | " << tasks_at(0.1) << " | " << tasks_at(0.5);
  for (const std::size_t cores : {8U, 32U})
    std::cout << " | " << total / (serial + loop_seconds(cores)) << "x";
  std::cout << " | " << std::setprecision(2) << silence << " s |\n" << std::flush;
}

}  // namespace

void project_cores(const std::string& filter) {
  std::cout << "\n### More cores, as a projection\n\n| work | one thread | serial | tasks, lowest "
               "tenth | "
               "tasks, median | 8 cores | 32 cores | longest silence "
               "|\n|---|---|---|---|---|---|---|---|\n";
  const auto row = [&](const std::string& method, std::size_t n, std::size_t d, std::size_t k,
                       const Call& call) {
    const std::string name = method + ", " + std::to_string(n) + " x " + std::to_string(d);
    if (name.find(filter) != std::string::npos) measure(name, {n, d, k}, call);
  };
  const Call clustered = [](Data& data, auto& run) { cluster(data.x, {}, {}, run); };
  row("cluster", 5'000'000, 32, 10, clustered);
  row("cluster", 200'000, 384, 50, clustered);
  row("subkmeans", 2'000'000, 32, 20,
      [](Data& data, auto& run) { subkmeans(data.x, 20, {}, run); });
  const Model model = cluster(Data(3000, 32, 10).x).model;
  row("predict", 5'000'000, 32, 10, [&](Data& data, auto& run) { predict(model, data.x, run); });
  row("silhouette", 100'000, 16, 10,
      [](Data& data, auto& run) { silhouette(data.x, data.y, {}, run); });
  row("cswkm", 1'000'000, 32, 10, [](Data& data, auto& run) { cswkm(data.x, {}, {}, run); });
  row("coupling", 5'000'000, 16, 10, [](Data& data, auto& run) { coupling(data.x, {}, run); });
  row("density_seeds", 1'000'000, 16, 10,
      [](Data& data, auto& run) { density_seeds(data.x, 10, {}, run); });
  row("qc_kmeans", 300'000, 16, 10, [](Data& data, auto& run) { qc_kmeans(data.x, 10, {}, run); });
  row("cops", 80'000, 4, 4, [](Data& data, auto& run) { cops(data.x, run); });
  for (const Profile profile : {Profile::values, Profile::items}) {
    row(profile == Profile::values ? "kl_cluster by values" : "kl_cluster by items", 200'000, 100,
        8, [&](Data& data, auto& run) { kl_cluster(data.log(), {.profile = profile}, run); });
  }
}

}  // namespace kwise
