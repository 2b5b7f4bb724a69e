#include <iostream>
#include <kwise/kwise.hpp>
#include <random>
#include <vector>

int main() {
  // 300 rows of 5 columns, in three groups.
  std::mt19937 engine(0);  // NOLINT(bugprone-random-generator-seed): the same data on every run
  std::normal_distribution<double> noise;
  std::vector<double> cells;
  for (int row = 0; row < 300; ++row) {
    for (int j = 0; j < 5; ++j) cells.push_back(noise(engine) + (j == row % 3 ? 12 : 0));
  }
  const kwise::MatrixView x(cells.data(), 300, 5);
  const kwise::Pairs pairs{.must_link = {{0, 3}, {1, 4}}, .cannot_link = {{0, 1}, {1, 2}}};

  const kwise::Clustering result = kwise::cluster(x, pairs);
  const kwise::Subspace subspace = kwise::subspace(result.model);
  std::cout << result.n_clusters() << " clusters in " << subspace.components.rows << " dimensions\n"
            << "silhouette " << kwise::silhouette(x, result.labels).score << '\n'
            << "row 7 is in cluster " << kwise::predict(result.model, x)[7] << '\n'
            << "CSWKM finds " << kwise::cswkm(x, pairs).n_clusters() << '\n';
}
