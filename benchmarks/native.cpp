// Times every public function from C++, and the kernels beside the machine's peak.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

#include "data/quantized_rows.hpp"
#include "kwise/kwise.hpp"
#include "peak.hpp"
#include "runtime/cpu.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace {

using namespace kwise;

double timed(const std::function<void()>& call) {
  using Clock = std::chrono::steady_clock;
  double best = 1e9;
  for (const auto deadline = Clock::now() + std::chrono::milliseconds(500);
       Clock::now() < deadline;) {
    const auto start = Clock::now();
    call();
    best = std::min(best, std::chrono::duration<double>(Clock::now() - start).count());
  }
  return best;
}

struct Data {
  Matrix x;
  std::vector<Label> y;
  std::vector<std::uint32_t> rows;
  std::vector<std::uint32_t> items;

  Data(std::size_t n, std::size_t d) : x(n, d), y(n) {
    Random random(1);
    for (std::size_t i = 0; i < n; ++i) {
      y[i] = static_cast<Label>(i % 5);
      for (std::size_t j = 0; j < d; ++j) x(i, j) = random.normal() + (j == i % 5 ? 5 : 0);
    }
  }

  RatingLog log() {
    for (std::size_t cell = rows.size(); cell < x.values.size(); ++cell) {
      rows.push_back(static_cast<std::uint32_t>(cell / x.cols));
      items.push_back(static_cast<std::uint32_t>(cell % x.cols));
    }
    return {x.rows, x.cols, rows, items, x.values};
  }
};

void time_functions() {
  std::cout << "\n### From C++, in ms\n\n| function | 300 x 16 | 20,000 x 16 |\n|---|---|---|\n";
  std::vector<Data> sizes{{300, 16}, {20'000, 16}};
  const Model model = subkmeans(sizes[0].x, 5).model;
  const auto row = [&](const char* name, const std::function<void(Data&)>& call) {
    std::cout << "| " << name;
    for (Data& data : sizes) std::cout << " | " << 1e3 * timed([&] { call(data); });
    std::cout << " |\n";
  };
  row("subkmeans, k = 5", [](Data& data) { subkmeans(data.x, 5); });
  row("predict", [&](Data& data) { predict(model, data.x); });
  row("silhouette", [](Data& data) { silhouette(data.x, data.y); });
  row("cswkm", [](Data& data) { cswkm(data.x); });
  row("cluster", [](Data& data) { cluster(data.x); });
  row("coupling and transform", [](Data& data) { transform(coupling(data.x), data.x); });
  row("density_seeds", [](Data& data) { density_seeds(data.x, 5); });
  row("qc_kmeans", [](Data& data) { qc_kmeans(data.x, 5); });
  row("cops", [](Data& data) { cops(data.x); });
  row("kl_cluster", [](Data& data) { kl_cluster(data.log()); });
}

void time_kernels() {
  ThreadPool pool({});
  const std::size_t threads = default_thread_count();
  const auto peak_of = [&](double (*loop)(std::size_t)) {
    double work = 0;
    const double seconds = timed(
        [&] { work = sum_of(pool.map(threads, [&](std::size_t) { return loop(5'000'000); })); });
    return work / seconds;
  };
  const auto row = [](const char* name, const char* unit, double rate, double peak) {
    std::cout << "| " << name << " | " << rate / 1e9 << " | " << peak / 1e9 << " | " << unit
              << " | " << 100 * rate / peak << "% |\n";
  };
  std::cout << "\n### Kernels\n\n| kernel | rate | peak | unit | share |\n|---|---|---|---|---|\n";

  const Data wide(100'000, 384);
  const Table table(wide.x, pool);
  const QuantizedRows quantized(table);
  const QuantizedRows::Centers centers = quantized.prepare(table.load(select(Range{0, 256})));
  std::vector<Label> labels(table.rows());
  std::vector<float> slack(table.rows());
  const double nearest = timed([&] {
    pool.for_each(Chunks(table.rows(), quantized.cost(256)), [&](Range range) {
      quantized.nearest(select(range), centers, {&labels[range.begin], &slack[range.begin]});
    });
  });
  row("nearest centres, 384 columns, k = 256", "G 16-bit multiply-adds/s",
      1e5 * 384 * 256 / nearest, peak_of(peak::short_products));

  const Data narrow(20'000, 128);
  row("pairwise, 128 columns", "G float64 multiply-adds/s",
      2e8 * 128 / timed([&] { silhouette(narrow.x, narrow.y); }), peak_of(peak::double_products));

  const double bytes = 8 * static_cast<double>(wide.x.values.size());
  const double reading = timed([&] {
    pool.for_each(Chunks(wide.x.values.size(), 1),
                  [&](Range range) { peak::read({&wide.x.values[range.begin], range.size()}); });
  });
  const Model model = subkmeans(wide.x, 2, {.n_init = 1, .max_iter = 2}).model;
  row("predict, 384 columns, k = 2", "GB/s", bytes / timed([&] { predict(model, wide.x); }),
      bytes / reading);
}

}  // namespace

int main() {
  std::cout << std::setprecision(4);
  time_functions();
  time_kernels();
}
