// Times every public function from C++, and the kernels beside the machine's peak.

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

#include "cores.hpp"
#include "data.hpp"
#include "data/quantized_rows.hpp"
#include "kwise/kwise.hpp"
#include "neighbors/nearest_neighbors.hpp"
#include "peak.hpp"
#include "runtime/cpu.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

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

/// A loop's multiply-adds a second, on all threads.
double peak_of(double (*loop)(std::size_t)) {
  ThreadPool pool({});
  double work = 0;
  const double seconds = timed([&] {
    work = sum_of(pool.map(default_thread_count(), [&](std::size_t) { return loop(5'000'000); }));
  });
  return work / seconds;
}

/// The bytes a second that all threads read, of so many.
double bandwidth(std::size_t bytes) {
  ThreadPool pool({});
  const std::vector<double> values = large_vector<double>(bytes / sizeof(double), pool);
  return static_cast<double>(bytes) / timed([&] {
           pool.for_each(Chunks(values.size(), 1),
                         [&](Range range) { peak::read({&values[range.begin], range.size()}); });
         });
}

void time_kernels() {
  ThreadPool pool({});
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

  const std::size_t bytes = wide.x.values.size() * sizeof(double);
  const Model model = subkmeans(wide.x, 2, {.n_init = 1, .max_iter = 2}).model;
  row("predict, 384 columns, k = 2", "GB/s",
      static_cast<double>(bytes) / timed([&] { predict(model, wide.x); }), bandwidth(bytes));
}

/// Reads float64 rows, prints the time of their neighbour graph, and writes its 15 indices a row.
void time_neighbors(const std::string& rows_path, std::size_t cols, const std::string& out_path) {
  Matrix x(std::filesystem::file_size(rows_path) / sizeof(double) / cols, cols);
  std::ifstream(rows_path, std::ios::binary)
      .read(reinterpret_cast<char*>(x.values.data()),
            static_cast<std::streamsize>(x.values.size() * sizeof(double)));
  ThreadPool pool({});
  Neighbors found;
  std::cout << timed([&] { found = nearest_neighbors(x, 15, pool); });
  std::ofstream out(out_path);
  for (const Neighbor& neighbor : found.all) out << neighbor.point << ' ';
}

}  // namespace

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  std::cout << std::setprecision(4);
  if (arguments.size() == 4 && arguments[0] == "neighbors") {
    time_neighbors(arguments[1], std::stoul(arguments[2]), arguments[3]);
  } else if (arguments.size() == 2 && arguments[0] == "peaks") {
    std::cout << bandwidth(std::stoul(arguments[1])) << ' ' << peak_of(peak::short_products);
  } else if (!arguments.empty() && arguments[0] == "cores") {
    project_cores(arguments.size() > 1 ? arguments[1] : "");
  } else {
    time_functions();
    time_kernels();
  }
}
