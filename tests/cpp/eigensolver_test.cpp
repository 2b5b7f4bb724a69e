#include "linalg/eigensolver.hpp"

#include <cmath>

#include "data.hpp"
#include "linalg/dense.hpp"

namespace kwise::test {

TEST_CASE("the eigensolver finds close and repeated eigenvalues, and says when it has not") {
  ThreadPool pool({});
  const Matrix basis = orthonormal_rows(random_block(80, 80, Random(1)), 80);
  std::vector<double> values{1, 1, 0.99};
  for (int j = 3; j < 80; ++j) values.push_back(0.97 - (0.01 * j));
  const Matrix a = product(transposed(basis), scaled_rows(basis, values));
  const SymmetricOperator times = [&](const Matrix& block) { return product(a, block); };
  const Matrix start = random_block(80, 8, Random(2));

  for (const EigenOptions& options : {EigenOptions{.count = 3, .max_rounds = 1000},
                                      {.count = 3, .max_rounds = 20, .lowest = 0.0}}) {
    const Eigenpairs found = leading_eigenpairs(times, start, options, pool);
    CHECK(found.converged);
    const Matrix image = times(found.vectors);
    for (std::size_t j = 0; j < 3; ++j) {
      CHECK(found.values[j] == doctest::Approx(values[j]).epsilon(1e-9));
      for (std::size_t i = 0; i < 80; ++i)
        CHECK(std::abs(image(i, j) - (values[j] * found.vectors(i, j))) < 1e-5);
    }
  }
  CHECK_FALSE(leading_eigenpairs(times, start, {.count = 3, .max_rounds = 3}, pool).converged);
}

}  // namespace kwise::test
