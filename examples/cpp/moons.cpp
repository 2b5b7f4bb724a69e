// The program of docs/guides/cpp.md. It writes moons.txt and moons.kwise.

#include <cmath>
#include <exception>
#include <fstream>
#include <iostream>
#include <kwise/kwise.hpp>
#include <numbers>
#include <random>
#include <vector>

namespace {

/// 2,000 rows of x and y. The even rows lie on one half circle, and the odd rows on the other.
std::vector<double> two_moons() {
  std::mt19937 engine(0);  // NOLINT(bugprone-random-generator-seed): the same data on every run
  std::uniform_real_distribution<double> angle(0, std::numbers::pi);
  std::normal_distribution<double> noise(0, 0.07);
  std::vector<double> cells;
  for (int row = 0; row < 2000; ++row) {
    const double turn = angle(engine);
    cells.push_back(noise(engine) + (row % 2 == 0 ? std::cos(turn) : 1 - std::cos(turn)));
    cells.push_back(noise(engine) + (row % 2 == 0 ? std::sin(turn) : 0.5 - std::sin(turn)));
  }
  return cells;
}

}  // namespace

int main() try {
  const std::vector<double> cells = two_moons();
  const kwise::MatrixView x(cells.data(), cells.size() / 2, 2);
  const kwise::Clustering result = kwise::cluster(x);

  std::ofstream points("moons.txt");
  for (std::size_t row = 0; row < x.rows; ++row)
    points << x(row, 0) << ' ' << x(row, 1) << ' ' << result.labels[row] << '\n';

  kwise::Session session(x);
  for (const kwise::Pair pair : session.ask(10)) {
    const bool same = pair.first % 2 == pair.second % 2;  // Ask your user here.
    session.tell(pair, same ? kwise::Verdict::same : kwise::Verdict::different);
  }
  kwise::save(session.result(), "moons.kwise");

  const kwise::Model model = kwise::load_clustering("moons.kwise").model;
  const std::vector<float> later{0.0F, 1.0F, 9.0F, 9.0F};
  const kwise::MatrixView rows(later.data(), 2, 2);
  const std::vector<kwise::Label> labels = kwise::predict(model, rows);
  const bool strange = kwise::is_outlier(model, rows)[1] != 0;

  std::cout << result.n_clusters() << " moons; (0, 1) is on moon " << labels[0] << "; (9, 9) is "
            << (strange ? "an outlier" : "usual") << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
