#include "data/columns.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/checks.hpp"
#include "data/table.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
enum ScanRow : std::uint8_t { kMinimum, kMaximum, kSum, kSquares };

/// Sums are taken about a row of the table, so that a large offset does not cancel the variance.
ColumnSummary scan(const Table& table) {
  const std::size_t d = table.cols();
  const std::size_t heaviest = table.weights().empty() ? 0 : argmax(table.weights());
  const Padded pivot = table.load({heaviest, nullptr, 1});
  const Padded sums = table.pool().reduce(
      Chunks::for_sums(table.rows(), table.row_cost(), 4 * d),
      [&](Range range) {
        Padded part(4, d);
        std::fill_n(part.row(kMinimum).data(), d, kInfinity);
        std::fill_n(part.row(kMaximum).data(), d, -kInfinity);
        table.scan(select(range), [&](const Source& rows, std::size_t at) {
          kernels::scan_columns(rows, table.weights_from(range.begin + at), pivot.data(),
                                part.data());
        });
        return part;
      },
      [&](Padded& total, const Padded& part) {
        for (std::size_t j = 0; j < d; ++j) {
          total.row(kMinimum)[j] = std::min(total.row(kMinimum)[j], part.row(kMinimum)[j]);
          total.row(kMaximum)[j] = std::max(total.row(kMaximum)[j], part.row(kMaximum)[j]);
        }
        add_to(total.row(kSum), part.row(kSum));
        add_to(total.row(kSquares), part.row(kSquares));
      });

  ColumnSummary columns;
  columns.scalar = table.view().scalar;
  columns.weight =
      table.weights().empty() ? static_cast<double>(table.rows()) : sum_of(table.weights());
  columns.observed.assign(d, columns.weight);
  for (std::size_t j = 0; j < d; ++j) {
    const double scale = table.scaling().scale[j];
    const double offset = sums.row(kSum)[j] / columns.weight;
    const double variance = (sums.row(kSquares)[j] / columns.weight) - (offset * offset);
    columns.minimum.push_back(sums.row(kMinimum)[j] / scale);
    columns.maximum.push_back(sums.row(kMaximum)[j] / scale);
    columns.mean.push_back((pivot.row(0)[j] + offset) / scale);
    columns.spread.push_back(std::sqrt(variance < 0 ? 0 : variance) / scale);
  }
  return columns;
}

double magnitude(const ColumnSummary& columns, std::size_t j) {
  return std::max(std::abs(columns.minimum[j]), std::abs(columns.maximum[j]));
}

bool has_usual_size(const ColumnSummary& columns, std::size_t j) {
  const double size = magnitude(columns, j);
  return size == 0 || (size > 1e-80 && size < 1e80);
}

}  // namespace

double inverse_power_of_two(double magnitude) {
  int exponent = 0;
  std::frexp(magnitude, &exponent);
  return std::ldexp(1.0, std::clamp(-exponent, -1022, 1022));
}

ColumnSummary summarize(const MatrixView& x, ThreadPool& pool, std::span<const double> weights) {
  require_table(x);
  require_weights(weights, x.rows);
  Scaling scaling = unit_scaling(x.cols);
  ColumnSummary columns = scan(Table(x, scaling, pool, weights));
  const auto finite = [](double value) { return std::isfinite(value); };
  if (!std::all_of(columns.spread.begin(), columns.spread.end(), finite)) {
    require_finite(x, select(Range{0, x.rows}));
  }

  bool squares_fit = true;
  for (std::size_t j = 0; j < x.cols; ++j) {
    if (has_usual_size(columns, j)) continue;
    scaling.scale[j] = inverse_power_of_two(magnitude(columns, j));
    squares_fit = false;
  }
  return squares_fit ? columns : scan(Table(x, scaling, pool, weights));
}

ColumnSummary summarize_observed(const MatrixView& x, ThreadPool& pool) {
  require_table(x);
  ColumnSummary columns = scan(Table(x, pool));
  std::vector<std::size_t> rest = positions(x.cols);
  std::erase_if(rest, [&](std::size_t j) {
    return std::isfinite(columns.spread[j]) && has_usual_size(columns, j);
  });
  pool.for_each(Chunks(rest.size(), 8 * x.rows), [&](Range range) {
    std::vector<double> cells;
    for (const std::size_t j : std::span(rest).subspan(range.begin, range.size())) {
      cells.clear();
      for (std::size_t i = 0; i < x.rows; ++i) {
        const double cell = x(i, j);
        if (std::isinf(cell)) require_finite(x, {i, nullptr, 1}, true);
        if (!std::isnan(cell)) cells.push_back(cell);
      }
      columns.observed[j] = static_cast<double>(cells.size());
      if (cells.empty()) cells.push_back(0);
      const ColumnSummary own = summarize({cells.data(), cells.size(), 1}, pool);
      columns.minimum[j] = own.minimum[0];
      columns.maximum[j] = own.maximum[0];
      columns.mean[j] = own.mean[0];
      columns.spread[j] = own.spread[0];
    }
  });
  return columns;
}

bool is_constant(const ColumnSummary& columns, std::size_t j) {
  const double epsilon = columns.scalar == Scalar::float32 ? std::numeric_limits<float>::epsilon()
                                                           : std::numeric_limits<double>::epsilon();
  return columns.spread[j] < std::numeric_limits<double>::min() ||
         columns.maximum[j] - columns.minimum[j] <= 2 * epsilon * magnitude(columns, j);
}

Scaling working_scaling(const ColumnSummary& columns, bool standardize) {
  const std::size_t d = columns.mean.size();
  Scaling scaling = unit_scaling(d);
  double extent = 0;
  for (std::size_t j = 0; j < d; ++j) {
    const double offset = std::clamp(0.0, columns.minimum[j], columns.maximum[j]);
    if (standardize || std::abs(offset) > columns.maximum[j] - columns.minimum[j])
      scaling.shift[j] = offset;
    extent = std::max(
        {extent, columns.maximum[j] - scaling.shift[j], scaling.shift[j] - columns.minimum[j]});
    if (standardize) {
      // A column that varies by rounding alone is ignored, and not blown up into a signal.
      const double if_constant = columns.minimum[j] == columns.maximum[j]
                                     ? inverse_power_of_two(magnitude(columns, j))
                                     : 0.0;
      scaling.scale[j] = is_constant(columns, j) ? if_constant : 1 / columns.spread[j];
    }
  }
  if (!standardize && (extent < 0x1p-10 || extent > 0x1p20)) {
    scaling.scale.assign(d, inverse_power_of_two(extent));
    scaling.unit = 1 / scaling.scale[0];
  }
  return scaling;
}

double mean_variance(const ColumnSummary& columns, const Scaling& scaling) {
  double total = 0;
  for (std::size_t j = 0; j < columns.spread.size(); ++j) {
    const double spread = columns.spread[j] * scaling.scale[j];
    total += spread * spread;
  }
  return total / static_cast<double>(columns.spread.size());
}

Matrix to_working_units(Matrix rows, const Scaling& scaling) {
  for (std::size_t i = 0; i < rows.rows; ++i) {
    for (std::size_t j = 0; j < rows.cols; ++j) {
      rows(i, j) = (rows(i, j) - scaling.shift[j]) * scaling.scale[j];
    }
  }
  return rows;
}

Matrix to_table_units(Matrix rows, const Scaling& scaling) {
  for (std::size_t i = 0; i < rows.rows; ++i) {
    for (std::size_t j = 0; j < rows.cols; ++j) {
      rows(i, j) = (scaling.scale[j] != 0 ? rows(i, j) / scaling.scale[j] : 0.0) + scaling.shift[j];
    }
  }
  return rows;
}

}  // namespace kwise
