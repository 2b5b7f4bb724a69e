#include "methods/cluster/level_vectors.hpp"

#include <cmath>

#include "data/labels.hpp"
#include "linalg/dense.hpp"
#include "linalg/spectrum.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace kwise {
namespace {

/// One-hot rows, about their mean. A level that m columns repeat lies nearer to the others' mean,
/// so that it counts once in all.
Matrix simplex(const ColumnProfile& column) {
  const std::size_t count = column.levels.size();
  const double side = mismatch_distance(column);
  if (count == 2) {
    Matrix ends(2, 1);
    ends.values = {-column.levels[1].share, column.levels[0].share};
    return scaled_columns(std::move(ends), std::vector{side / std::sqrt(column.multiplicity)});
  }
  std::vector<double> shares;
  std::vector<double> own_shares;
  for (const LevelProfile& level : column.levels) {
    shares.push_back(level.share + 1e-9);
    own_shares.push_back(shares.back() * (level.multiplicity > 1 ? 1e-6 : 1.0));
  }
  Matrix corners(count, count);
  for (std::size_t l = 0; l < count; ++l) corners(l, l) = side / std::sqrt(2.0);
  corners = shifted(corners, weighted_mean(corners, own_shares), -1);
  for (std::size_t l = 0; l < count; ++l) {
    for (double& cell : corners.row(l)) cell /= std::sqrt(column.levels[l].multiplicity);
  }
  return shifted(corners, weighted_mean(corners, shares), -1);
}

/// The rows in the columns other than j, centred. A category is a few random signs per level.
Matrix context_of(const Matrix& rows, const std::vector<ColumnProfile>& columns,
                  const Schema& schema, std::size_t j) {
  constexpr std::size_t kSigns = 4;
  std::vector<std::size_t> others = positions(columns.size());
  std::erase_if(others, [&](std::size_t b) { return b == j || !columns[b].is_relevant(); });
  Matrix context(0, rows.rows);
  for (const std::size_t b : evenly_spaced(others, tuning::kMixtureFeatures)) {
    for (std::size_t sign = 0; sign < (schema.is_category(b) ? kSigns : 1);
         ++sign, ++context.rows) {
      const Random signs = Random(b).stream(sign);
      for (std::size_t i = 0; i < rows.rows; ++i) {
        double value = std::clamp(rows(i, b), -5.0, 5.0);
        if (schema.is_category(b))
          value = static_cast<double>(signs.at(level_of(rows(i, b), columns[b].codes)) % 2);
        context.values.push_back(std::isnan(value) ? 0.0 : value);
      }
    }
  }
  context = transposed(context);
  return shifted(context, column_means(context), -1);
}

/// Each level at the mean of its rows, shrunk by what chance would give (as in a random-effects
/// model), on the leading axes of those means.
Matrix by_context(const Matrix& rows, const std::vector<ColumnProfile>& columns,
                  const Schema& schema, std::size_t j) {
  constexpr std::size_t kAxes = 8;
  const std::size_t count = columns[j].codes.size();
  const Matrix context = context_of(rows, columns, schema, j);
  if (!columns[j].is_relevant() || context.empty()) return {count, 1};
  std::vector<Label> levels(rows.rows);
  for (std::size_t i = 0; i < rows.rows; ++i)
    levels[i] = static_cast<Label>(level_of(rows(i, j), columns[j].codes));
  const Matrix means = label_means(context, levels, count + 1);
  const std::vector<std::size_t> sizes = label_sizes(levels, count + 1);
  const auto n = static_cast<double>(rows.rows);
  const auto used =
      static_cast<double>(sizes.size()) - static_cast<double>(std::ranges::count(sizes, 0));
  double within = 0;
  double between = 0;
  for (std::size_t i = 0; i < rows.rows; ++i) {
    const std::span<const double> mean = means.row(static_cast<std::size_t>(levels[i]));
    within += squared_distance(context.row(i), mean) / std::max(n - used, 1.0);
    between += std::inner_product(mean.begin(), mean.end(), mean.begin(), 0.0) / n;
  }
  between -= within * used / n;
  if (between <= 0) return {count, 1};
  std::vector<double> factors(count);
  std::vector<double> roots(count);
  for (std::size_t l = 0; l < count; ++l) {
    const auto size = static_cast<double>(sizes[l]);
    factors[l] = size / (size + (within / between) + 1e-9) / std::sqrt(std::max(between, 1.0));
    roots[l] = std::sqrt(size);
  }
  const Matrix shrunk = scaled_rows(first_rows(means, count), factors);
  const Matrix axes = principal_axes(scaled_rows(shrunk, roots), kAxes).vectors;
  return axes.rows == 0 ? Matrix(count, 1) : product(shrunk, transposed(axes));
}

}  // namespace

double mismatch_distance(const ColumnProfile& column) {
  double impurity = 1;
  for (const LevelProfile& level : column.levels) impurity -= level.share * level.share;
  return std::sqrt(2 / std::max(impurity, 0.5));
}

std::vector<LevelVectors> level_vectors(const Sample& sample,
                                        const std::vector<ColumnProfile>& columns, Steps numbers,
                                        double dither) {
  const Schema& schema = sample.plan->schema;
  Matrix rows;
  std::vector<LevelVectors> categories;
  for (std::size_t j = 0; j < columns.size(); ++j) {
    const ColumnProfile& column = columns[j];
    const std::size_t count = column.codes.size();
    if (!schema.is_category(j)) continue;
    if (count > tuning::kMostOneHot && rows.empty())
      rows = sample.transformed(positions(std::min(sample.size(), sample.column_points())), numbers,
                                false);
    Matrix vectors = column.spread == 0            ? Matrix(count, 1)
                     : count > tuning::kMostOneHot ? by_context(rows, columns, schema, j)
                                                   : simplex(column);
    for (double& cell : vectors.values) cell *= column.weight;
    const double width = column.weight * dither * mismatch_distance(column) /
                         std::sqrt(static_cast<double>(vectors.cols) * column.multiplicity);
    const bool has_gaps = column.spread > 0 && count <= tuning::kMostOneHot;
    categories.push_back({j, column.codes, std::move(vectors), has_gaps ? width : 0.0});
  }
  return categories;
}

}  // namespace kwise
