#include "data.hpp"
#include "linalg/softmax.hpp"
#include "mixture/t_mixture.hpp"

namespace kwise::test {

TEST_CASE("left-out densities are those of a fit without the row") {
  const Padded z(blobs(300, 3));
  const Matrix responsibilities = one_hot(groups(300), 3);
  for (const double pooling : {0.0, 1e-9}) {
    const Shape shape{pooling, 0};
    std::vector<double> weights(300, 1.0);
    const MixtureFit fit = fit_mixture(z, responsibilities, weights, shape);
    for (std::size_t i = 0; i < 300; i += 37) {
      weights[i] = 0;
      Mixture without = fit_mixture(z, responsibilities, weights, shape).mixture;
      weights[i] = 1;
      // The shortcut leaves the covariance's divisor as it was.
      const double divisor = pooling == 0 ? 300 : 100;
      for (double& cell : without.precision_factors.values)
        cell *= std::sqrt(divisor / (divisor - 1));
      for (double& cell : without.log_weights) cell += 1.5 * std::log(divisor / (divisor - 1));
      const Matrix expected = log_densities(without, z);
      for (std::size_t c = 0; c < 3; ++c) {
        if (pooling == 0 || c == i % 3)
          CHECK(fit.left_out(i, c) == doctest::Approx(expected(i, c)));
      }
    }
  }
}

}  // namespace kwise::test
