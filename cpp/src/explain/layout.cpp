// A neighbour embedding with a Cauchy kernel and negative sampling, as in LargeVis (Tang et al.,
// 2016) and UMAP (McInnes et al., 2018). All points move at once, so threads cannot change it.

#include <algorithm>
#include <cmath>
#include <limits>

#include "kwise/describe.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "model/parts.hpp"
#include "neighbors/knn_graph.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostPlaces = 50'000;
constexpr std::size_t kEpochs = 300;
constexpr std::size_t kNegatives = 12;
constexpr std::size_t kMidNear = 4;

/// The first two principal components, with a spread of about 5.
Matrix first_places(const Matrix& centered, ThreadPool& pool) {
  const Matrix axes =
      leading_axes(take_rows(centered, stratified_positions(centered.rows, 2000)), 2, pool).vectors;
  Matrix places(centered.rows, 2);
  if (axes.rows == 0) return places;
  const Matrix scores = product(centered, transposed(axes));
  const double spread = outline_of(first_columns(scores, 1).values).spread + 1e-200;
  for (std::size_t i = 0; i < places.rows; ++i) {
    for (std::size_t j = 0; j < scores.cols; ++j)
      places(i, j) = 5 * std::asinh(scores(i, j) / spread);
  }
  return places;
}

/// For each point, a few others that are each the nearest of some drawn at random, as in PaCMAP
/// (Wang et al., 2021). They keep a clump of like rows near its kind, and not adrift.
std::vector<std::size_t> mid_near_points(const Matrix& points, Random random, ThreadPool& pool) {
  constexpr std::size_t kDraws = 24;
  std::vector<std::size_t> found(points.rows * kMidNear);
  pool.for_each(Chunks(found.size(), kDraws * points.cols), [&](Range range) {
    for (std::size_t at = range.begin; at < range.end; ++at) {
      Random draws = random.stream(at);
      double least = std::numeric_limits<double>::infinity();
      for (std::size_t draw = 0; draw < kDraws; ++draw) {
        const std::size_t other = draws.below(points.rows);
        const double square = squared_distance(points.row(at / kMidNear), points.row(other));
        if (square < least) found[at] = other;
        least = std::min(least, square);
      }
    }
  });
  return found;
}

Matrix lay_out(Matrix points, const RunOptions& run) {
  const std::size_t n = points.rows;
  if (n < 3) return Matrix(n, 2);
  ThreadPool pool(run);
  Random random(run.random_state);
  points = shifted(points, column_means(points), -1);
  // Copies of a row would be each other's only neighbours, in arbitrary cliques.
  const double jitter = 1e-3 * outline_of(points.values).spread;
  for (double& cell : points.values) cell += jitter * (random.uniform() - 0.5);
  const Sparse graph = neighbor_graph(nearest_neighbors(points, 15, pool), pool).affinities;
  const std::vector<std::size_t> mid_near = mid_near_points(points, random.stream(kEpochs), pool);
  Matrix places = first_places(points, pool);
  for (double& cell : places.values) cell += 0.1 * (random.uniform() - 0.5);
  Matrix steps(n, 2);
  ThreadPool::Stage stage(pool, "layout", kEpochs);
  for (std::size_t epoch = 0; epoch < kEpochs; ++epoch) {
    const double left = 1 - (static_cast<double>(epoch) / kEpochs);
    const Random draws = random.stream(epoch);
    // Weak repulsion at first lets torn groups pass through each other and join.
    const double repulsion = left > 0.75 ? 0.1 : 0.4;
    pool.for_each(Chunks(n, 400), [&](Range range) {
      for (std::size_t i = range.begin; i < range.end; ++i) {
        double x = 0;
        double y = 0;
        const auto pull = [&](std::size_t other, const auto& strength) {
          const double dx = places(other, 0) - places(i, 0);
          const double dy = places(other, 1) - places(i, 1);
          const double factor = strength((dx * dx) + (dy * dy));
          x += factor * dx;
          y += factor * dy;
        };
        const double weight = 1 / (graph.row_sum(i) + 1e-200);
        for (std::size_t e = graph.starts[i]; e < graph.starts[i + 1]; ++e)
          pull(graph.columns[e],
               [&](double square) { return weight * graph.values[e] / (1 + (square / 8)); });
        for (std::size_t m = 0; m < kMidNear; ++m)
          pull(mid_near[(i * kMidNear) + m],
               [&](double square) { return 0.004 / (1 + (square / 200)); });
        for (std::size_t s = 0; s < kNegatives; ++s) {
          pull(((draws.at((i * kNegatives) + s) >> 32U) * n) >> 32U,
               [&](double square) { return -repulsion / ((0.1 + square) * (1 + square)); });
        }
        steps(i, 0) = (0.8 * steps(i, 0)) + (left * x);
        steps(i, 1) = (0.8 * steps(i, 1)) + (left * y);
      }
    });
    add_to(places.values, steps.values);
    stage.advance();
  }
  return places;
}

void require_few(std::size_t rows) {
  require(rows <= kMostPlaces, "A layout takes at most ", kMostPlaces, " rows, but X has ", rows,
          ". Pass a sample.");
}

}  // namespace

Matrix layout(const Model& model, const MatrixView& x, const RunOptions& run) {
  require_few(x.rows);
  return lay_out(model_features(model, x, run), run);
}

Matrix layout(const Model& model, const SparseView& x, const RunOptions& run) {
  require_few(x.rows());
  return lay_out(model_features(model, x, run), run);
}

}  // namespace kwise
