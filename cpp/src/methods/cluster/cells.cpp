#include "methods/cluster/cells.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/product.hpp"
#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {

ClusterCells::ClusterCells(const Matrix& points, const Labeling& labels)
    : groups(labels),
      centroids(label_means(points, labels.labels, labels.k())),
      clusters(first_labels(labels.k())) {}

ClusterCells::ClusterCells(const Matrix& points, const Labeling& labels, std::size_t rows,
                           std::size_t most_each, Random random, ThreadPool& pool) {
  const auto members = members_of(labels.labels, labels.k());
  const auto pieces = pool.map(labels.k(), [&](std::size_t c) {
    const std::size_t count = std::min(members[c].size() / rows, most_each);
    return Labeling(count <= 1 ? std::vector<Label>(members[c].size(), 0)
                               : quick_kmeans(take_rows(points, members[c]), count, 1,
                                              random.stream(c), pool, 15)
                                     .labels);
  });
  std::vector<Label> cells(points.rows);
  for (std::size_t c = 0; c < labels.k(); ++c) {
    for (std::size_t i = 0; i < members[c].size(); ++i)
      cells[members[c][i]] = static_cast<Label>(clusters.size() + pieces[c][i]);
    clusters.insert(clusters.end(), pieces[c].k(), static_cast<Label>(c));
  }
  groups = Labeling(cells);
  centroids = label_means(points, cells, clusters.size());
}

double left_out_factor(std::size_t size) {
  return std::pow(static_cast<double>(size) / static_cast<double>(size - 1), 2);
}

std::vector<Margin> left_out_margins(const Matrix& points, const ClusterCells& cells,
                                     std::size_t count) {
  constexpr double kNone = std::numeric_limits<double>::infinity();
  constexpr std::size_t kBatch = 48;
  const std::vector<std::size_t> probes = evenly_spaced(positions(points.rows), count);
  const std::size_t total = cells.clusters.size();
  const Padded columns(transposed(cells.centroids));
  const std::vector<double> origin(points.cols, 0.0);
  std::vector<double> squares(total);
  for (std::size_t c = 0; c < total; ++c)
    squares[c] = squared_distance(cells.centroids.row(c), origin);
  Padded products = Padded::unset(kBatch, total);
  std::vector<Margin> margins;
  for (std::size_t first = 0; first < probes.size(); first += kBatch) {
    const auto batch = std::span(probes).subspan(first, std::min(kBatch, probes.size() - first));
    kernels::multiply(Padded(take_rows(points, batch)), columns, products.data());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::size_t cell = cells.groups[batch[i]];
      const std::span<double> row = products.row(i);
      for (std::size_t c = 0; c < total; ++c) row[c] = squares[c] - (2 * row[c]);
      // The products only pick the nearest cells, whose distances are then exact.
      const auto nearest = [&](std::size_t begin, std::size_t end) {
        const std::size_t c = begin + argmin(row.subspan(begin, end - begin));
        return begin == end ? kNone
                            : squared_distance(points.row(batch[i]), cells.centroids.row(c));
      };
      const auto [low, high] = std::ranges::equal_range(cells.clusters, cells.clusters[cell]);
      const auto begin = static_cast<std::size_t>(low - cells.clusters.begin());
      const auto end = static_cast<std::size_t>(high - cells.clusters.begin());
      const std::size_t size = cells.groups.sizes[cell];
      const double own = size > 1 ? nearest(cell, cell + 1) * left_out_factor(size) : kNone;
      margins.push_back({std::min({own, nearest(begin, cell), nearest(cell + 1, end)}),
                         std::min(nearest(0, begin), nearest(end, total))});
    }
  }
  return margins;
}

}  // namespace kwise
