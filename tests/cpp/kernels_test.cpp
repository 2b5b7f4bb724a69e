#include <cmath>

#include "data.hpp"
#include "data/quantized_rows.hpp"
#include "kmeans/hamerly.hpp"
#include "kmeans/nearest.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise::test {

/// Rows with ties, with one column that outweighs the rest, with all columns alike, and one far
/// row.
Matrix awkward_rows(std::size_t d) {
  Matrix x = blobs(203, d);
  for (std::size_t i = 0; i < x.rows; ++i) {
    const double first = x(i, 0);
    for (double& cell : x.row(i)) {
      if (i % 4 == 1) cell = std::round(cell);
      if (i % 4 == 2) cell = 100 * first;
    }
    if (i % 4 == 3) x(i, i % d) *= 1000;
  }
  x(77, 0) = 1e18;
  return x;
}

void check_screen(const MatrixView& view, const Matrix& x, std::size_t k) {
  ThreadPool pool({});
  const Matrix centers = first_rows(x, k);
  const Table table(view, pool);
  const QuantizedRows quantized(table);
  const QuantizedRows::Centers prepared = quantized.prepare(Padded(centers));
  std::vector<Label> labels(x.rows);
  std::vector<float> slack(x.rows);
  std::vector<float> upper(x.rows);
  std::vector<float> clearances(x.rows);
  quantized.nearest(select(Range{0, x.rows}), prepared,
                    {labels.data(), slack.data(), upper.data()});
  quantized.clearances(select(positions(x.rows)), prepared, clearances.data());
  CHECK(labels == nearest_centers(table, centers));
  for (std::size_t i = 0; i < x.rows; ++i) {
    std::vector<double> distances(k);
    for (std::size_t c = 0; c < k; ++c) {
      distances[c] = std::sqrt(squared_distance(x.row(i), centers.row(c))) / quantized.radius();
    }
    const double own = std::exchange(distances[static_cast<std::size_t>(labels[i])], INFINITY);
    const double next = distances[argmin(distances)];
    REQUIRE(own + std::max(slack[i], 0.0F) <= next * (1 + 1e-14));
    REQUIRE(clearances[i] <= own);
    REQUIRE(own <= upper[i]);
    REQUIRE_FALSE(upper[i] + slack[i] > next + (1e-6 * upper[i]));
  }
}

TEST_CASE("the screen finds the nearest centre, and its bounds hold") {
  for (const std::size_t d : {1U, 2U, 4U, 5U, 16U, 37U, 100U, 201U, 512U}) {
    Matrix x = awkward_rows(d);
    const std::vector<float> single(x.values.begin(), x.values.end());
    x.values.assign(single.begin(), single.end());
    for (const std::size_t k : {1U, 2U, 7U, 23U, 90U}) {
      CAPTURE(d);
      CAPTURE(k);
      check_screen(x, x, k);
      check_screen(MatrixView(single.data(), x.rows, d), x, k);
    }
  }
}

TEST_CASE("bounds follow anchors of which only some move") {
  ThreadPool pool({.n_threads = 3});
  const Matrix x = blobs(700, 210, 40);
  const Table table(x, pool);
  const QuantizedRows quantized(table);
  Matrix centroids = first_rows(x, 80);
  Bounds bounds(quantized);
  bounds.start(centroids);
  Random random(0);
  for (int step = 0; step < 30; ++step) {
    for (std::size_t moves = random.below(12); moves > 0; --moves) {
      const std::span<double> anchor = centroids.row(random.below(80));
      const std::span<const double> goal = x.row(random.below(700));
      const double share = std::pow(random.uniform(), 3);
      for (std::size_t j = 0; j < 210; ++j) anchor[j] += share * (goal[j] - anchor[j]);
    }
    std::vector<Label> labels = bounds.labels();
    const Moves moves = bounds.follow(centroids);
    for (std::size_t i = 0; i < moves.rows.size(); ++i) {
      REQUIRE(std::exchange(labels[moves.rows[i]], moves.to[i]) == moves.from[i]);
    }
    REQUIRE(labels == nearest_centers(table, centroids));
    REQUIRE(labels == bounds.labels());
  }
}

TEST_CASE("rows read the same from any layout and precision") {
  ThreadPool pool({});
  for (const std::size_t d : {1U, 3U, 8U, 21U}) {
    Matrix x = blobs(133, d);
    const std::vector<float> single(x.values.begin(), x.values.end());
    x.values.assign(single.begin(), single.end());
    const Matrix columns = transposed(x);
    const std::vector<float> single_columns(columns.values.begin(), columns.values.end());
    const std::vector<std::size_t> some{5, 0, 132, 5};
    for (const MatrixView view : {MatrixView(x), MatrixView(single.data(), 133, d),
                                  MatrixView(columns.values.data(), 133, d, 1, 133),
                                  MatrixView(single_columns.data(), 133, d, 1, 133)}) {
      CHECK(Table(view, pool).gather(select(Range{0, 133})) == x);
      CHECK(Table(view, pool).gather(select(some)) == take_rows(x, some));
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
