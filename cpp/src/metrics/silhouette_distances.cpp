#include "metrics/silhouette_distances.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "data/points.hpp"
#include "metrics/silhouette_cells.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// `sums[c * stride]` is the sum of the row's distances to cluster c.
Separation separation_of(const Labeling& labeling, std::size_t row, const double* sums,
                         std::size_t stride) {
  Separation found{0.0, std::numeric_limits<double>::infinity()};
  for (std::size_t c = 0; c < labeling.k(); ++c) {
    const auto size = static_cast<double>(labeling.sizes[c]);
    if (c != labeling[row]) {
      found.between = std::min(found.between, sums[c * stride] / size);
    } else if (size > 1) {
      found.within = sums[c * stride] / (size - 1);
    }
  }
  return found;
}

/// Visits half the pairs, and adds each distance to both of its rows. Each round pairs every block
/// with one other, so no two tasks touch the same sums and the order of additions is fixed.
std::vector<Separation> by_symmetry(const Table& table, const Labeling& labeling) {
  const std::size_t n = table.rows();
  const std::vector<std::size_t> order = labeling.sorted(positions(n));
  const std::vector<Label> labels = take(labeling.labels, order);
  const PointStore store(table, select(order));
  const std::size_t most_rows = table.cols() > 2048 ? 256 : 1024;
  const std::size_t block_rows =
      std::clamp(n / 32 / kernels::kPanel * kernels::kPanel, kernels::kPanel, most_rows);
  const std::size_t blocks = (n + block_rows - 1) / block_rows;
  const auto block = [&](std::size_t b) {
    return Range{b * block_rows, std::min(n, (b + 1) * block_rows)};
  };

  std::vector<double> sums(labeling.k() * n, 0.0);
  ThreadPool& pool = table.pool();
  ThreadPool::Stage stage(pool, "distances", blocks);
  for (std::size_t round = 0; round < blocks; ++round) {
    const auto partner = [&](std::size_t b) { return (round + blocks - b) % blocks; };
    std::vector<std::size_t> firsts = positions(blocks);
    std::erase_if(firsts, [&](std::size_t b) { return partner(b) < b; });
    pool.for_each(
        Chunks(firsts.size(), block_rows * block_rows * store.pair_cost() * 2), [&](Range range) {
          for (const std::size_t b : std::span(firsts).subspan(range.begin, range.size())) {
            kernels::add_cluster_sums(store.points(), labels.data(), block(b), block(partner(b)),
                                      sums.data(), n);
          }
        });
    stage.advance();
  }
  std::vector<Separation> found(n);
  pool.for_each(Chunks(n, 4 * labeling.k()), [&](Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i) {
      found[order[i]] = separation_of(labeling, order[i], &sums[i], n);
    }
  });
  return found;
}

/// Takes a panel of targets at a time against all rows, so its memory does not grow with n x k.
std::vector<std::vector<Separation>> by_panels(const Table& table,
                                               const std::vector<Labeling>& labelings,
                                               const std::vector<std::size_t>& targets) {
  const Cells cells(labelings);
  const kernels::Runs runs = cells.runs();
  const PointStore store(table, select(cells.order()));
  std::vector<std::size_t> places(table.rows());
  for (std::size_t i = 0; i < places.size(); ++i) places[cells.order()[i]] = i;
  places = take(places, targets);

  const std::size_t width = kernels::panel_width(store.points().scalar);
  const std::size_t panels = (targets.size() + width - 1) / width;
  constexpr std::size_t kRunsPerCheck = 1024;
  std::vector<std::vector<Separation>> found(labelings.size(),
                                             std::vector<Separation>(targets.size()));
  ThreadPool& pool = table.pool();
  ThreadPool::Stage stage(pool, "distances", panels);
  pool.run(panels, [&](std::size_t panel) {
    const Range range{panel * width, std::min(targets.size(), (panel + 1) * width)};
    Padded cell_sums(runs.cell_count, width);
    for (std::size_t run = 0; run < runs.ends.size(); run += kRunsPerCheck) {
      pool.checkpoint();
      kernels::add_cell_sums(store.points(), std::span(places).subspan(range.begin, range.size()),
                             runs, {run, std::min(runs.ends.size(), run + kRunsPerCheck)},
                             cell_sums.data());
    }
    for (std::size_t l = 0; l < labelings.size(); ++l) {
      const Cells::Reading& reading = cells.reading(l);
      Matrix sums(labelings[l].k(), width);
      for (std::size_t cell = 0; cell < reading.clusters.size(); ++cell) {
        add_to(sums.row(reading.clusters[cell]), cell_sums.row(reading.first_cell + cell));
      }
      for (std::size_t i = range.begin; i < range.end; ++i) {
        found[l][i] = separation_of(labelings[l], targets[i], &sums(0, i - range.begin), width);
      }
    }
    stage.advance();
  });
  return found;
}

}  // namespace

std::vector<std::vector<Separation>> separations(const Table& table,
                                                 const std::vector<Labeling>& labelings,
                                                 const std::vector<std::size_t>& targets) {
  const std::size_t n = table.rows();
  // Symmetry needs a sum per row and cluster: 32 MB of them, or as much as the table takes.
  const std::size_t affordable = std::max(std::size_t{4} << 20U, n * table.cols());
  if (labelings.size() == 1 && targets.size() == n && labelings[0].k() * n <= affordable) {
    return {by_symmetry(table, labelings[0])};
  }
  return by_panels(table, labelings, targets);
}

}  // namespace kwise
