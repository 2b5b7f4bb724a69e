#include "methods/kl_cluster/log_points.hpp"

#include <algorithm>
#include <numeric>

#include "kmeans/uniform.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kStyleRows = 5000;
constexpr std::size_t kRowsPerGroup = 50;
/// The core has at most the first number of items. In a large log, it has the second, or as many as
/// leave a row so many cells.
constexpr std::size_t kMostCoreItems = 50'000;
constexpr std::size_t kFewCoreItems = 2000;
constexpr std::size_t kCoreCellsPerRow = 30;

}  // namespace

LogPoints::LogPoints(const Sparse& rows, Binning chosen, std::size_t k, std::size_t budget,
                     Random random, ThreadPool& pool)
    : cells(&rows), binning(std::move(chosen)), filled(positions(rows.rows())) {
  std::erase_if(filled, [&](std::size_t i) { return rows.row(i).size() == 0; });
  const auto draw = [&](std::size_t count) {
    return take(filled, random_positions(filled.size(), std::max(count, kRowsPerGroup * k),
                                         random.stream(3)));
  };
  if (binning.profile == Profile::values) {
    sample = draw(kStyleRows);
    return;
  }
  const std::size_t count =
      choose_items(draw(std::max(budget * filled.size() / rows.values.size(), kStyleRows)), budget);
  // A sample that is most of the rows saves nothing.
  sample = draw(3 * count > 2 * filled.size() ? filled.size() : count);
  core = in_core_items(sample, pool);
  if (std::ranges::adjacent_find(core.starts) != core.starts.end()) {
    std::vector<std::size_t> kept = positions(sample.size());
    std::erase_if(kept, [&](std::size_t at) { return core.row(at).size() == 0; });
    core = take_rows(core, kept);
    sample = take(sample, kept);
  }
  factors.emplace(core, binning,
                  std::clamp<std::size_t>(padded(k + 8),
                                          k > 1 && 2 * core.values.size() > budget ? 16 : 24, 64),
                  random, pool);
}

std::size_t LogPoints::choose_items(const std::vector<std::size_t>& probes, std::size_t budget) {
  std::vector<std::size_t> counts(cells->cols, 0);
  for (const std::size_t i : probes) {
    for (std::size_t e = cells->starts[i]; e < cells->starts[i + 1]; ++e)
      ++counts[cells->columns[e]];
  }
  std::vector<std::size_t> items =
      order_by(counts.size(), [&](std::size_t j) { return ~counts[j]; });
  const bool is_large = 2 * cells->values.size() > 3 * budget;
  std::size_t kept = 0;
  std::size_t covered = 0;
  while (kept < std::min(items.size(), kMostCoreItems) &&
         !(is_large && kept >= kFewCoreItems && covered >= kCoreCellsPerRow * probes.size()))
    covered += counts[items[kept++]];
  items.resize(kept);
  std::ranges::sort(items);
  places.assign(counts.size(), static_cast<std::uint32_t>(kept));
  for (std::size_t at = 0; at < kept; ++at) places[items[at]] = static_cast<std::uint32_t>(at);
  core.cols = kept;
  return std::max(budget * probes.size() / covered, kStyleRows);
}

Sparse LogPoints::in_core_items(std::span<const std::size_t> rows, ThreadPool& pool) const {
  Sparse found{{core.cols, std::vector<std::size_t>(rows.size() + 1, 0), {}, {}}};
  const auto for_rows = [&](const auto& visit) {
    pool.for_each(Chunks(rows.size(), 2 + (2 * cells->values.size() / cells->rows())),
                  [&](Range range) {
                    for (std::size_t at = range.begin; at < range.end; ++at)
                      visit(at, cells->row(rows[at]));
                  });
  };
  for_rows([&](std::size_t at, Range entries) {
    std::size_t count = 0;
    for (std::size_t e = entries.begin; e < entries.end; ++e)
      count += places[cells->columns[e]] < core.cols ? 1U : 0U;
    found.starts[at + 1] = count;
  });
  std::partial_sum(found.starts.begin(), found.starts.end(), found.starts.begin());
  found.columns = large_vector<std::uint32_t>(found.starts.back(), pool);
  found.values = large_vector<double>(found.starts.back(), pool);
  for_rows([&](std::size_t at, Range entries) {
    // Without a branch, which could not be predicted.
    for (std::size_t e = entries.begin, to = found.starts[at]; to < found.starts[at + 1]; ++e) {
      found.values[to] = cells->values[e];
      found.columns[to] = places[cells->columns[e]];
      to += found.columns[to] < core.cols ? 1U : 0U;
    }
  });
  return found;
}

Matrix LogPoints::coordinates(std::span<const std::size_t> rows, ThreadPool& pool) const {
  if (!factors) return value_coordinates(*cells, rows);
  constexpr std::size_t kBatch = 20'000;
  Matrix all;
  for (std::size_t first = 0; first < rows.size(); first += kBatch) {
    const Matrix some = factors->coordinates(
        in_core_items(rows.subspan(first, std::min(kBatch, rows.size() - first)), pool), pool);
    if (first == 0) all = large_matrix(rows.size(), some.cols, pool);
    std::ranges::copy(some.values, all.row(first).begin());
  }
  return all;
}

}  // namespace kwise
