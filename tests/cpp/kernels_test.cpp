#include <cmath>

#include "algebra/algebra.hpp"
#include "data.hpp"
#include "runtime/order.hpp"
#include "table/nearest.hpp"
#include "table/sketch.hpp"

namespace kwise::test {

TEST_CASE("the screen finds the nearest centre, and never overstates the slack") {
  Team team({});
  for (const std::size_t d : {1U, 2U, 5U, 16U, 37U, 300U}) {
    for (const std::size_t k : {1U, 2U, 15U, 70U}) {
      CAPTURE(d);
      CAPTURE(k);
      Matrix x = blobs(203, d);
      for (std::size_t cell = 0; cell < 50 * d; ++cell) x.values[cell] = std::round(x.values[cell]);
      x(77, 0) = 1e18;
      const Matrix centers = first_rows(x, k);
      const Table table(x, team);
      const Sketch sketch(table);
      std::vector<Label> labels(x.rows);
      std::vector<float> slack(x.rows);
      sketch.nearest(select(Range{0, x.rows}), sketch.prepare(Padded(centers)),
                     {labels.data(), slack.data()});
      CHECK(labels == nearest_centers(table, centers));
      for (std::size_t i = 0; i < x.rows; ++i) {
        std::vector<double> distances(k);
        for (std::size_t c = 0; c < k; ++c)
          distances[c] = std::sqrt(squared_distance(x.row(i), centers.row(c)));
        const double own = std::exchange(distances[static_cast<std::size_t>(labels[i])], INFINITY);
        REQUIRE(own + (std::max(slack[i], 0.0F) * sketch.radius()) <=
                distances[argmin(distances)] * (1 + 1e-14));
      }
    }
  }
}

TEST_CASE("rows read the same from any layout and precision") {
  Team team({});
  for (const std::size_t d : {1U, 3U, 8U, 21U}) {
    Matrix x = blobs(133, d);
    const std::vector<float> single(x.values.begin(), x.values.end());
    x.values.assign(single.begin(), single.end());
    const Matrix columns = transposed(x);
    const std::vector<std::size_t> some{5, 0, 132, 5};
    for (const MatrixView view : {MatrixView(x), MatrixView(single.data(), 133, d),
                                  MatrixView(columns.values.data(), 133, d, 1, 133)}) {
      CHECK(Table(view, team).gather(select(Range{0, 133})) == x);
      CHECK(Table(view, team).gather(select(some)) == take_rows(x, some));
    }
  }
}

TEST_CASE("products match their sums") {
  for (const std::size_t d : {1U, 9U, 47U}) {
    const Matrix a = blobs(70, d);
    const Matrix crossed = cross_products(a);
    const Matrix multiplied = product(transposed(a), a);
    for (std::size_t cell = 0; cell < d * d; ++cell) {
      double sum = 0;
      for (std::size_t i = 0; i < a.rows; ++i) sum += a(i, cell / d) * a(i, cell % d);
      REQUIRE(crossed.values[cell] == doctest::Approx(sum));
      REQUIRE(multiplied.values[cell] == doctest::Approx(sum));
    }
  }
}

}  // namespace kwise::test
