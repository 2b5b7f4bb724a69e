#include "methods/cops/spanning_tree.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "kernels/scan.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

std::vector<Edge> along_a_line(const std::vector<double>& values) {
  const auto order = order_by(values.size(), [&](std::size_t i) { return values[i]; });
  std::vector<Edge> edges;
  for (std::size_t i = 1; i < order.size(); ++i) {
    edges.push_back({values[order[i]] - values[order[i - 1]], order[i - 1], order[i]});
  }
  return edges;
}

/// Prim's method. A row that joins the tree is replaced by the last one outside it.
std::vector<Edge> by_prim(const Matrix& points, ThreadPool& pool) {
  const std::size_t n = points.rows;
  Matrix columns = transposed(points);
  std::vector<std::size_t> ids = positions(n);
  std::vector<double> gaps(n, std::numeric_limits<double>::infinity());
  std::vector<std::int64_t> partners(n, 0);
  const kernels::Frontier frontier{columns.values.data(), n, gaps.data(), partners.data()};
  ThreadPool::Stage stage(pool, "spanning tree", n);
  std::vector<Edge> edges;
  for (std::size_t outside = n - 1, joined = n - 1; outside > 0; --outside) {
    const Chunks panels((outside + 7) / 8, 8 * (points.cols + 2));
    const std::size_t next = pool.reduce(
        panels,
        [&](Range range) {
          return kernels::relax(frontier, {8 * range.begin, std::min(8 * range.end, outside)},
                                points.row(joined), static_cast<std::int64_t>(joined));
        },
        [&](std::size_t& best, std::size_t other) {
          best = gaps[other] < gaps[best] ? other : best;
        });
    joined = ids[next];
    edges.push_back({gaps[next], static_cast<std::size_t>(partners[next]), joined});
    const std::size_t last = outside - 1;
    for (std::size_t j = 0; j < points.cols; ++j) columns(j, next) = columns(j, last);
    ids[next] = ids[last];
    gaps[next] = gaps[last];
    partners[next] = partners[last];
    stage.advance();
  }
  return edges;
}

}  // namespace

std::vector<Edge> spanning_tree(const Matrix& points, ThreadPool& pool) {
  std::vector<Edge> edges = points.cols == 1 ? along_a_line(points.values) : by_prim(points, pool);
  std::stable_sort(edges.begin(), edges.end(),
                   [](const Edge& a, const Edge& b) { return a.length < b.length; });
  return edges;
}

}  // namespace kwise
