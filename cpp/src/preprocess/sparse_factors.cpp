#include "preprocess/sparse_factors.hpp"

#include <cmath>

#include "data/columns.hpp"
#include "data/shapes.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "linalg/sparse.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kSparseFactors = 64;
/// The powers by which common columns are damped, and strong factors stressed.
constexpr double kDamping = 0.4;
constexpr double kEmphasis = 0.7;
constexpr std::size_t kMostVocabulary = 50'000;
constexpr std::size_t kMostFittedRows = 50'000;

/// The columns that tie rows together: the commonest of those in two rows or more, or all if few.
std::vector<std::uint32_t> vocabulary(const SparseView& x, std::span<const double> weights) {
  std::vector<std::size_t> counts(x.cols, 0);
  for (std::size_t e = 0; e < x.columns.size(); ++e)
    counts[x.columns[e]] += x.values[e] != 0 ? 1U : 0U;
  std::vector<std::uint32_t> columns;
  for (std::uint32_t j = 0; j < x.cols; ++j) {
    if (counts[j] > 0 && (weights.empty() || weights[j] > 0)) columns.push_back(j);
  }
  if (columns.size() <= kSparseFactors) return columns;
  std::erase_if(columns, [&](std::uint32_t j) { return counts[j] == 1; });
  std::ranges::stable_sort(columns, std::greater(), [&](std::uint32_t j) { return counts[j]; });
  columns.resize(std::min(columns.size(), kMostVocabulary));
  std::ranges::sort(columns);
  return columns;
}

/// Appends a row's values in the given columns, which are numbered by their place, in order.
void add_known(Sparse& out, const SparseView& x, std::size_t row,
               const std::vector<std::uint32_t>& columns,
               std::vector<std::pair<std::uint32_t, double>>& room) {
  room.clear();
  for (std::size_t e = x.starts[row]; e < x.starts[row + 1]; ++e) {
    if (const std::size_t at = position_of(x.columns[e], columns);
        at < columns.size() && x.values[e] != 0)
      room.emplace_back(at, x.values[e]);
  }
  std::ranges::sort(room);
  for (const auto& [column, value] : room) {
    if (out.columns.size() == out.starts.back() || out.columns.back() != column) {
      out.columns.push_back(column);
      out.values.push_back(0);
    }
    out.values.back() += value;
  }
  out.starts.push_back(out.columns.size());
}

void scale_to_unit_rows(Sparse& a) {
  for (std::size_t i = 0; i < a.rows(); ++i) {
    const auto row = std::span(a.values).subspan(a.starts[i], a.row(i).size());
    double length = 1e-300;
    for (const double value : row) length = std::hypot(length, value);
    for (double& value : row) value /= length;
  }
}

std::vector<double> column_squares(const Sparse& a) {
  std::vector<double> squares(a.cols, 0.0);
  for (std::size_t e = 0; e < a.values.size(); ++e)
    squares[a.columns[e]] += std::pow(a.values[e], 2);
  return squares;
}

void scale_columns(Sparse& a, const std::vector<double>& factors) {
  for (std::size_t e = 0; e < a.values.size(); ++e) a.values[e] *= factors[a.columns[e]];
}

/// The leading eigenpairs of a' a, less a share of its diagonal.
Eigenpairs co_occurrence_axes(const Sparse& a, double diagonal_share, ThreadPool& pool) {
  const Sparse across = transposed(a, pool);
  std::vector<double> diagonal = column_squares(a);
  for (double& value : diagonal) value *= diagonal_share;
  const auto times = [&](const Matrix& block) {
    Matrix image = product(across, product(a, block, pool), pool);
    for (std::size_t j = 0; j < block.rows; ++j) {
      for (std::size_t c = 0; c < block.cols; ++c) image(j, c) -= diagonal[j] * block(j, c);
    }
    return image;
  };
  return leading_eigenpairs(times,
                            random_block(a.cols, std::min(kSparseFactors + 16, a.cols), Random(0)),
                            {.count = kSparseFactors, .tolerance = 0.05, .max_rounds = 8}, pool);
}

}  // namespace

SparseFactors::SparseFactors(std::size_t inputs, std::vector<std::uint32_t> columns,
                             const Matrix& loadings)
    : inputs_(inputs), columns_(std::move(columns)), loadings_(loadings) {}

SparseFactors::SparseFactors(const Reader& field) : inputs_(field.get<std::size_t>("inputs")) {
  field("columns", columns_);
  const auto loadings = field.get<Matrix>("loadings");
  field.require(!columns_.empty() && std::ranges::max(columns_) < inputs_, "columns");
  field.require(!loadings.empty() && has_shape(loadings, columns_.size(), loadings.cols),
                "loadings");
  loadings_ = Padded(loadings);
}

void SparseFactors::write(const Writer& field) const {
  field("inputs", inputs_);
  field("columns", columns_);
  field.own("loadings", loadings_.matrix().values, {loadings_.rows(), loadings_.cols()});
}

Matrix SparseFactors::apply(const SparseView& x, Range rows, ThreadPool& pool) const {
  Matrix found = large_matrix(rows.size(), outputs(), pool);
  const std::size_t cost = (32 + outputs()) * (1 + (x.columns.size() / x.rows()));
  pool.for_each(Chunks(rows.size(), cost), [&](Range range) {
    Sparse known;
    std::vector<std::pair<std::uint32_t, double>> room;
    Padded sum(1, outputs());
    for (std::size_t i = range.begin; i < range.end; ++i) {
      add_known(known, x, rows.begin + i, columns_, room);
      multiply_row(known, i - range.begin, loadings_, sum.data());
      if (room.empty()) std::ranges::fill(sum.row(0), std::nan(""));
      sum.copy_to(found, i);
    }
  });
  return found;
}

Matrix SparseFactors::trace_back(const Matrix& directions) const {
  Matrix found(directions.rows, inputs_);
  if (directions.rows == 0) return found;
  const Matrix known = unit_rows(product(directions, transposed(loadings_.matrix())));
  for (std::size_t i = 0; i < known.rows; ++i) {
    for (std::size_t j = 0; j < known.cols; ++j) found(i, columns_[j]) = known(i, j);
  }
  return found;
}

SparseFactors fit_sparse_factors(const SparseView& x, std::span<const double> weights,
                                 bool by_direction, ThreadPool& pool) {
  std::vector<std::uint32_t> columns = vocabulary(x, weights);
  require(!columns.empty(), "X has no usable column: no two of its rows have a value in the same.");
  std::vector<double> factors =
      weights.empty() ? std::vector(columns.size(), 1.0) : take(weights, columns);
  if (columns.size() <= kSparseFactors) {
    Matrix identity(columns.size(), columns.size());
    for (std::size_t j = 0; j < identity.rows; ++j) identity(j, j) = 1;
    return {x.cols, std::move(columns), identity};
  }
  Sparse a{{columns.size()}};
  std::vector<std::pair<std::uint32_t, double>> room;
  for (const std::size_t row : stratified_positions(x.rows(), kMostFittedRows)) {
    if (a.rows() % 1024 == 0) pool.checkpoint();
    add_known(a, x, row, columns, room);
  }
  if (by_direction) {
    scale_to_unit_rows(a);
    const std::vector<double> squares = column_squares(a);
    const double mean = sum_of(squares) / static_cast<double>(squares.size());
    for (std::size_t j = 0; j < factors.size(); ++j)
      factors[j] *= std::pow(squares[j] + mean, -kDamping);
  } else {
    double largest = 0;
    for (const double value : a.values) largest = std::max(largest, std::abs(value));
    for (double& factor : factors) factor *= inverse_power_of_two(largest);
  }
  scale_columns(a, factors);
  const Eigenpairs axes = co_occurrence_axes(a, by_direction ? 0.9 : 0.0, pool);
  std::vector<double> gains(kSparseFactors, 1.0);
  // The first factor is what all rows share, so it gets no more weight than the second.
  for (std::size_t c = 0; c < gains.size() && by_direction; ++c)
    gains[c] = std::pow(std::max(axes.values[std::max<std::size_t>(c, 1)], 0.0), kEmphasis);
  return {x.cols, std::move(columns),
          scaled_columns(scaled_rows(first_columns(axes.vectors, kSparseFactors), factors), gains)};
}

}  // namespace kwise
