#include <cmath>

#include "data.hpp"

namespace kwise::test {

TEST_CASE("the coupling of the worked example") {
  const std::vector<double> cells{5.5, 4.2, 1.4, 0.2, 5.0, 3.4, 1.5, 0.2, 6.1, 2.9, 4.7, 1.4,
                                  6.2, 2.2, 4.5, 1.5, 6.3, 2.7, 4.9, 1.8, 6.0, 2.2, 5.0, 1.5};
  const std::vector<double> expected{22.9883, 23.0014, 10.7369, 10.7381,
                                     10.0518, 10.0423, 10.9195, 14.5010};
  const MatrixView x(cells.data(), 6, 4);
  const Matrix features = transform(coupling(x), x, false);
  for (std::size_t j = 0; j < expected.size(); ++j)
    CHECK(std::abs(features(0, j) - expected[j]) < 5e-5);
  CHECK_THROWS_WITH(coupling(Matrix(3, 5000)), doctest::Contains("limit is 4096"));
}

TEST_CASE("density seeds lie in the groups, and not at an outlier") {
  Matrix x = blobs(900);
  x(0, 3) = 90;
  std::set<std::size_t> reached;
  for (const std::size_t seed : density_seeds(x, 3, {.rule = SeedRule::min})) {
    CHECK(seed != 0);
    reached.insert(seed % 3);
  }
  CHECK(reached.size() == 3);
}

}  // namespace kwise::test
