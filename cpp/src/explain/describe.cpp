#include "kwise/describe.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/checks.hpp"
#include "data/labels.hpp"
#include "data/schema.hpp"
#include "explain/baseline.hpp"
#include "explain/checks.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace kwise {
namespace {

using RowGroups = std::vector<std::vector<std::size_t>>;

std::vector<double> cells_of(const MatrixView& x, std::span<const std::size_t> rows,
                             std::size_t j) {
  std::vector<double> cells;
  cells.reserve(rows.size());
  for (const std::size_t i : rows) {
    if (const double value = x(i, j); !std::isnan(value)) cells.push_back(value);
  }
  return cells;
}

Ranges empty_ranges(std::size_t rows, std::size_t cols) {
  const Matrix none(rows, cols, std::nan(""));
  return {none, none, none};
}

void set_range(Ranges& ranges, std::size_t c, std::size_t j, std::vector<double> cells) {
  if (cells.empty()) return;
  const auto last = std::ssize(cells) - 1;
  const auto middle = cells.begin() + (last / 2);
  std::ranges::nth_element(cells, middle);
  const double lower = *middle;
  ranges.median(c, j) =
      last % 2 == 0 ? lower : std::midpoint(lower, *std::min_element(middle + 1, cells.end()));
  const auto low = cells.begin() + (last / 10);
  const auto high = cells.end() - 1 - (last / 10);
  std::nth_element(middle, high, cells.end());
  std::nth_element(cells.begin(), low, middle);
  ranges.low(c, j) = low == middle ? lower : *low;
  ranges.high(c, j) = *high;
}

LevelCounts count_levels(const MatrixView& x, const RowGroups& groups, std::size_t j) {
  constexpr std::size_t kMostCells = 50'000'000;
  LevelCounts found{j, cells_of(x, groups.back(), j)};
  sort_unique(found.codes);
  require(groups.size() * found.codes.size() <= kMostCells, "Column ", j, " has ",
          found.codes.size(), " levels, but the limit for levels times clusters is ", kMostCells,
          ".");
  found.counts = Matrix(groups.size(), found.codes.size());
  for (std::size_t c = 0; c < groups.size(); ++c) {
    for (const double code : cells_of(x, groups[c], j))
      ++found.counts(c, level_of(code, found.codes));
  }
  return found;
}

}  // namespace

Description describe(const MatrixView& x, std::span<const Label> labels, std::size_t k,
                     const std::vector<Column>& columns, const RunOptions& run) {
  require_row_labels(labels, x.rows, k);
  require_columns_given(columns, x.cols);
  ThreadPool pool(run);
  RowGroups groups = members_of(labels, k);
  std::erase_if(groups.emplace_back(positions(x.rows)),
                [&](std::size_t i) { return labels[i] < 0; });
  Description found{empty_ranges(k + 1, x.cols), Matrix(k + 1, x.cols, std::nan("")),
                    Matrix(k + 1, x.cols)};
  found.categories = pool.map(x.cols, [&](std::size_t j) {
    pool.checkpoint();
    const bool is_category = !columns.empty() && columns[j].kind == ColumnKind::category;
    for (std::size_t c = 0; c <= k; ++c) {
      std::vector<double> cells = cells_of(x, groups[c], j);
      const double count = found.observed(c, j) = static_cast<double>(cells.size());
      if (is_category || cells.empty()) continue;
      found.means(c, j) = sum_of(cells) / count;
      set_range(found.ranges, c, j, std::move(cells));
    }
    return is_category ? count_levels(x, groups, j) : LevelCounts();
  });
  std::erase_if(found.categories, [](const LevelCounts& levels) { return levels.codes.empty(); });
  return found;
}

void record_baseline(Clustering& result, const MatrixView& x, std::span<const Label> labels,
                     bool by_direction, ThreadPool& pool) {
  constexpr std::size_t kMostColumns = 256;
  constexpr std::size_t kBaselineRows = 2000;
  constexpr std::size_t kRangeCells = std::size_t{1} << 17U;
  const std::size_t k = result.n_clusters();
  const auto drawn = [&](std::size_t count) {
    std::vector<std::size_t> rows = stratified_positions(x.rows, count);
    std::erase_if(rows, [&](std::size_t i) { return labels[i] < 0; });
    return rows;
  };
  Baseline& baseline = result.baseline;
  const std::vector<std::size_t> probes = drawn(kOutlierProbes);
  if (probes.empty()) return;
  baseline.outlier_share =
      sum_of(is_outlier(result.model, Table(x, pool).gather(select(probes)), {.n_threads = 1})) /
      static_cast<double>(probes.size());
  const std::vector<std::size_t> rows = drawn(kBaselineRows);
  baseline.rows = rows.size();
  if (by_direction || x.cols > kMostColumns) return;

  std::vector<std::size_t> numbers = positions(x.cols);
  std::erase_if(numbers, [&](std::size_t j) {
    return result.ignored[j] != Ignored::no ||
           std::ranges::count(result.categories, j, &LevelCounts::column) > 0;
  });
  const std::size_t each = std::max<std::size_t>(kRangeCells / k / (numbers.size() + 1), 200);
  RowGroups groups(k);
  for (std::size_t i = 0; i < x.rows; ++i) {
    const auto c = static_cast<std::size_t>(labels[i]);
    if (c < k && (mix(i) % result.sizes[c] < each || groups[c].empty())) groups[c].push_back(i);
  }
  result.ranges = empty_ranges(k, x.cols);
  baseline.edges = baseline.shares = Matrix(x.cols, 9);
  pool.for_each(Chunks(numbers.size(), 64 * rows.size()), [&](Range range) {
    for (const std::size_t j : std::span(numbers).subspan(range.begin, range.size())) {
      for (std::size_t c = 0; c < k; ++c) set_range(result.ranges, c, j, cells_of(x, groups[c], j));
      std::vector<double> cells = cells_of(x, rows, j);
      std::ranges::sort(cells);
      for (std::size_t d = 0; d < 9 && !cells.empty(); ++d) {
        const double edge = baseline.edges(j, d) = cells[(d + 1) * (cells.size() - 1) / 10];
        baseline.shares(j, d) =
            static_cast<double>(std::ranges::upper_bound(cells, edge) - cells.begin()) /
            static_cast<double>(cells.size());
      }
    }
  });
}

}  // namespace kwise
