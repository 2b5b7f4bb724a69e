#include "data/schema.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>

#include "data/columns.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kProbedRows = 100'000;
constexpr std::size_t kKnownLevels = 1000;
constexpr double kHeaviest = 1e6;

bool are_equal_rows(const MatrixView& x, std::size_t a, std::size_t b) {
  for (std::size_t j = 0; j < x.cols; ++j) {
    if (x(a, j) != x(b, j) && !(std::isnan(x(a, j)) && std::isnan(x(b, j)))) return false;
  }
  return true;
}

/// A column's values, ascending. Empty unless all are whole, and only copies of a row share one.
std::vector<double> unique_integers(const MatrixView& x, std::size_t j,
                                    const std::vector<std::size_t>& rows) {
  std::vector<std::pair<double, std::size_t>> cells;
  for (const std::size_t row : rows) {
    const double value = x(row, j);
    if (std::isnan(value)) continue;
    if (value != std::floor(value) || std::abs(value) > 0x1p53) return {};
    cells.emplace_back(value, row);
  }
  std::ranges::sort(cells);
  std::vector<double> values;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == 0 || cells[i].first != values.back()) {
      values.push_back(cells[i].first);
    } else if (!are_equal_rows(x, cells[i - 1].second, cells[i].second)) {
      return {};
    }
  }
  return values;
}

/// Measurements that lay so densely would repeat, by the birthday problem: m values on r places all
/// differ with a probability of about exp(-m^2 / 2r).
bool numbers_the_rows(const MatrixView& x, std::size_t j, const std::vector<std::size_t>& rows) {
  constexpr double kNats = 10;
  if (unique_integers(x, j, evenly_spaced(rows, 200)).empty()) return false;
  const std::vector<double> values = unique_integers(x, j, rows);
  if (values.size() < 2) return false;
  std::uint64_t step = 0;
  double widest = 0;
  for (std::size_t i = 1; i < values.size(); ++i) {
    step = std::gcd(step, static_cast<std::uint64_t>(values[i] - values[i - 1]));
    widest = std::max(widest, values[i] - values[i - 1]);
  }
  const double range = values.back() - values[0];
  const auto count = static_cast<double>(values.size());
  return count * count * static_cast<double>(step) > 2 * kNats * range && 10 * widest < range;
}

/// The codes of a category's commonest levels. Empty if its levels have too few rows to be groups.
std::vector<double> known_codes(const MatrixView& x, std::size_t j,
                                const std::vector<std::size_t>& rows) {
  constexpr std::size_t kFewLevels = 12;
  std::unordered_map<double, std::size_t> counts;
  std::size_t cells = 0;
  for (const std::size_t row : rows) {
    if (std::isnan(x(row, j))) continue;
    ++counts[x(row, j) + 0.0];
    ++cells;
  }
  if (counts.size() > kFewLevels ? 5 * counts.size() > 2 * cells
                                 : counts.size() == cells && rows.size() > 3)
    return {};
  std::vector<std::pair<double, std::size_t>> levels(counts.begin(), counts.end());
  std::ranges::sort(levels, {}, [](auto level) { return std::pair(~level.second, level.first); });
  levels.resize(std::min(levels.size(), kKnownLevels));
  std::vector<double> codes;
  std::size_t covered = 0;
  for (const auto& [code, count] : levels) {
    codes.push_back(code);
    covered += count;
  }
  if (3 * covered < cells) return {};
  std::ranges::sort(codes);
  return codes;
}

Ignored by_summary(const Column& column, const ColumnSummary& summary, std::size_t j) {
  if (column.weight == 0) return Ignored::unweighted;
  if (summary.observed[j] == 0) return Ignored::empty;
  return is_constant(summary, j) ? Ignored::constant : Ignored::no;
}

}  // namespace

bool Schema::has_categories() const {
  return !std::ranges::all_of(codes, &std::vector<double>::empty);
}

void require_columns_given(const std::vector<Column>& columns, std::size_t count) {
  require(columns.empty() || columns.size() == count, "The options describe ", columns.size(),
          " columns, but X has ", count, ".");
  for (const Column column : columns) {
    require(column.weight >= 0 && column.weight <= kHeaviest, "A column's weight is ",
            column.weight, ", but it must be from 0 to a million.");
  }
}

Schema infer_schema(const MatrixView& x, std::vector<Column> columns, const ColumnSummary& summary,
                    ThreadPool& pool) {
  const std::size_t d = x.cols;
  require_columns_given(columns, d);
  columns.resize(d);
  Schema schema{std::move(columns), std::vector<Ignored>(d), std::vector<std::vector<double>>(d)};
  const std::vector<std::size_t> rows = stratified_positions(x.rows, kProbedRows);
  pool.for_each(Chunks(d, 8 * rows.size()), [&](Range range) {
    for (std::size_t j = range.begin; j < range.end; ++j) {
      const Column column = schema.columns[j];
      schema.ignored[j] = by_summary(column, summary, j);
      if (!schema.is_used(j)) continue;
      if (schema.is_category(j)) schema.codes[j] = known_codes(x, j, rows);
      // A number that the caller has weighted is meant to count.
      if (schema.is_category(j) ? schema.codes[j].empty()
                                : column.kind == ColumnKind::number && column.weight == 1 &&
                                      numbers_the_rows(x, j, rows))
        schema.ignored[j] = Ignored::id;
    }
  });
  if (std::ranges::count(schema.ignored, Ignored::no) > 0) return schema;
  // A table of nothing but whole or constant numbers is what the caller wants clustered.
  Schema plain = schema;
  std::ranges::replace(plain.ignored, Ignored::id, Ignored::no);
  if (!std::ranges::all_of(positions(d), [&](std::size_t j) { return plain.is_measured(j); }))
    throw NoUsableColumn(schema.ignored);
  return plain;
}

}  // namespace kwise
