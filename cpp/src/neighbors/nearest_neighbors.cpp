#include "neighbors/nearest_neighbors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "data/labels.hpp"
#include "kernels/distances.hpp"
#include "kernels/product.hpp"
#include "kmeans/nearest.hpp"
#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"
#include "runtime/top_k.hpp"

namespace kwise {
namespace {

constexpr std::size_t kCellSize = 96;
constexpr std::size_t kProbes = 32;

/// Points as offsets from the cell's centroid, so that the products of near points lose no digits.
struct IndexCell {
  std::vector<std::size_t> members;
  /// One column per member: -2 offset, and then the offset's square. The product of (query offset,
  /// 1) with it is the squared distance, less the query's own square.
  Padded panel;
};

class InvertedFile {
 public:
  InvertedFile(const Matrix& points, ThreadPool& pool) : points_(&points) {
    const auto root = static_cast<std::size_t>(std::sqrt(points.rows));
    const std::size_t count = std::clamp<std::size_t>(points.rows / kCellSize, 1, 3 * root);
    const Matrix some = take_rows(points, evenly_spaced(positions(points.rows), 16 * count));
    const Matrix trained = quick_kmeans(some, count, 1, Random(0), pool, 3).centroids;
    centroids_ = Padded(trained);
    auto members = members_of(nearest_centers(Table(points, pool), trained), trained.rows);
    cells_ = pool.map(trained.rows, [&](std::size_t c) {
      const std::size_t size = members[c].size();
      IndexCell cell{std::move(members[c]), Padded(points.cols + 1, size)};
      for (std::size_t m = 0; m < size; ++m) {
        for (std::size_t j = 0; j < points.cols; ++j) {
          const double offset = points(cell.members[m], j) - trained(c, j);
          cell.panel.row(j)[m] = -2 * offset;
          cell.panel.row(points.cols)[m] += offset * offset;
        }
      }
      return cell;
    });
  }

  [[nodiscard]] std::size_t cells() const { return cells_.size(); }

  /// Fills in the neighbours of one cell's members.
  void search(std::size_t own, Neighbors& found, ThreadPool& pool) const {
    const std::vector<std::size_t>& queries = cells_[own].members;
    std::vector best(queries.size(), TopK<Neighbor>(found.count));
    compare(own, queries, positions(queries.size()), best);

    std::vector<double> between(cells());
    kernels::all_distances(centroids_.block().slice(own, 1), centroids_, between.data());
    const Padded rows(take_rows(*points_, queries));
    Matrix squares(queries.size(), cells());
    kernels::all_distances(rows.block(), centroids_, squares.values.data());
    std::map<std::size_t, std::vector<std::size_t>> visitors;
    for (std::size_t q = 0; q < queries.size(); ++q) {
      const double reach = limit_of(best[q]);
      // Small cells alone might not hold enough neighbours.
      TopK<std::pair<double, std::size_t>> probes(std::isinf(reach) ? cells() : kProbes);
      for (std::size_t c = 0; c < cells(); ++c) {
        const double excess = squares(q, c) - squares(q, own);
        if (c != own && excess * excess <= 4 * between[c] * reach) probes.offer({squares(q, c), c});
      }
      for (const auto& probe : probes.items()) visitors[probe.second].push_back(q);
    }
    for (const auto& [cell, asking] : visitors) {
      pool.checkpoint();
      compare(cell, queries, asking, best);
    }
    for (std::size_t q = 0; q < queries.size(); ++q) {
      std::vector<Neighbor> exact = best[q].items();
      for (auto& [distance, point] : exact)
        distance = std::sqrt(squared_distance(points_->row(queries[q]), points_->row(point)));
      std::ranges::sort(exact);
      std::ranges::copy(exact, found.all.data() + (queries[q] * found.count));
    }
  }

 private:
  static double limit_of(const TopK<Neighbor>& best) {
    return !best.is_full() ? std::numeric_limits<double>::infinity() : best.items().back().distance;
  }

  /// Offers a cell's members, with their squared distances, to some of the queries.
  void compare(std::size_t c, const std::vector<std::size_t>& queries,
               const std::vector<std::size_t>& asking, std::vector<TopK<Neighbor>>& best) const {
    constexpr std::size_t kBatch = 48;
    const IndexCell& cell = cells_[c];
    if (cell.members.empty()) return;
    const std::size_t d = points_->cols;
    Padded offsets(std::min(kBatch, asking.size()), d + 1);
    Padded products = Padded::unset(offsets.rows(), cell.members.size());
    for (std::size_t first = 0; first < asking.size(); first += kBatch) {
      const std::size_t size = std::min(kBatch, asking.size() - first);
      for (std::size_t i = 0; i < size; ++i) {
        const std::span<const double> row = points_->row(queries[asking[first + i]]);
        std::ranges::transform(row, centroids_.row(c), offsets.row(i).begin(), std::minus());
        offsets.row(i)[d] = 1;
      }
      kernels::multiply(offsets.block().slice(0, size), cell.panel, products.data());
      for (std::size_t i = 0; i < size; ++i) {
        const std::size_t query = queries[asking[first + i]];
        TopK<Neighbor>& top = best[asking[first + i]];
        const double own = squared_distance(points_->row(query), centroids_.row(c));
        const std::span<const double> row = products.row(i);
        double limit = limit_of(top) - own;
        for (std::size_t m = 0; m < row.size(); ++m) {
          if (row[m] > limit || cell.members[m] == query) continue;
          top.offer({row[m] + own, static_cast<std::uint32_t>(cell.members[m])});
          limit = limit_of(top) - own;
        }
      }
    }
  }

  const Matrix* points_;
  Padded centroids_;
  std::vector<IndexCell> cells_;
};

}  // namespace

Neighbors nearest_neighbors(const Matrix& points, std::size_t count, ThreadPool& pool) {
  Neighbors found{points.rows, std::min(count, points.rows - 1), {}};
  if (found.count == 0) return found;
  found.all.resize(found.points * found.count);
  const InvertedFile index(points, pool);
  ThreadPool::Stage stage(pool, "neighbours", index.cells());
  pool.run(index.cells(), [&](std::size_t cell) {
    index.search(cell, found, pool);
    stage.advance();
  });
  return found;
}

}  // namespace kwise
