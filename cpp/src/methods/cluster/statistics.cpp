#include "methods/cluster/statistics.hpp"

#include <cmath>
#include <limits>

#include "data/schema.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// One pass' view of the request.
class Pass {
 public:
  explicit Pass(const StatisticsRequest& request)
      : request_(&request), centers_(request.earlier.sums), weights_(request.weights) {
    for (std::size_t j = 0, begin = 0; j < request.ends.size(); begin = request.ends[j++]) {
      if (begin == request.ends[j]) continue;
      categories_.push_back(
          {j, begin, std::span(request.codes).subspan(begin, request.ends[j] - begin)});
      weights_[j] = 0;
    }
    for (std::size_t cell = 0; cell < centers_.values.size(); ++cell)
      centers_.values[cell] /= std::max(request.earlier.observed.values[cell], 1.0);
  }

  [[nodiscard]] ClusterStatistics start() const {
    if (!centers_.empty()) {
      return {.nearest_rows = std::vector<std::size_t>(request_->k, 0),
              .nearest_squares = std::vector(request_->k, std::numeric_limits<double>::infinity())};
    }
    const Matrix zeros(request_->k, weights_.size());
    return {std::vector<std::size_t>(request_->k, 0), zeros, zeros,
            Matrix(request_->k, request_->codes.size())};
  }

  void add(ClusterStatistics& part, const double* row, std::size_t c, std::size_t position) const {
    if (centers_.empty()) {
      count(part, row, c);
    } else {
      measure(part, row, c, position);
    }
  }

 private:
  struct Category {
    std::size_t column;
    std::size_t first_level;
    std::span<const double> codes;
  };

  void count(ClusterStatistics& part, const double* row, std::size_t c) const {
    ++part.sizes[c];
    double* observed = &part.observed(c, 0);
    double* sums = &part.sums(c, 0);
    for (std::size_t j = 0; j < weights_.size(); ++j) {
      observed[j] += std::isnan(row[j]) ? 0.0 : 1.0;
      sums[j] += std::isnan(row[j]) ? 0.0 : row[j];
    }
    for (const auto& [column, first_level, codes] : categories_) {
      if (const std::size_t level = level_of(row[column], codes); level < codes.size())
        ++part.levels(c, first_level + level);
    }
  }

  /// A category adds the share of the cluster's rows that have another level.
  void measure(ClusterStatistics& part, const double* row, std::size_t c,
               std::size_t position) const {
    double square = 0;
    double holes = 0;
    for (std::size_t j = 0; j < weights_.size(); ++j) {
      if (weights_[j] == 0) continue;
      const double gap = row[j] - centers_(c, j);
      (std::isnan(gap) ? holes : square) += std::isnan(gap) ? 1.0 : weights_[j] * gap * gap;
    }
    const ClusterStatistics& earlier = request_->earlier;
    for (const auto& [column, first_level, codes] : categories_) {
      if (const std::size_t level = level_of(row[column], codes); level < codes.size()) {
        square += request_->weights[column] *
                  (1 - (earlier.levels(c, first_level + level) / earlier.observed(c, column)));
      } else {
        ++holes;
      }
    }
    part.inertia += square;
    if (square + (2 * holes) >= part.nearest_squares[c]) return;
    part.nearest_squares[c] = square + (2 * holes);
    part.nearest_rows[c] = position;
  }

  const StatisticsRequest* request_;
  Matrix centers_;
  /// Of the numbers alone.
  std::vector<double> weights_;
  std::vector<Category> categories_;
};

}  // namespace

void ClusterStatistics::operator+=(const ClusterStatistics& later) {
  add_to(sizes, later.sizes);
  add_to(observed.values, later.observed.values);
  add_to(sums.values, later.sums.values);
  add_to(levels.values, later.levels.values);
  inertia += later.inertia;
  for (std::size_t c = 0; c < nearest_rows.size(); ++c) {
    if (later.nearest_squares[c] >= nearest_squares[c]) continue;
    nearest_squares[c] = later.nearest_squares[c];
    nearest_rows[c] = later.nearest_rows[c];
  }
}

ClusterStatistics cluster_statistics(const MatrixView& x, std::span<const Label> labels,
                                     const StatisticsRequest& request, std::size_t first_row,
                                     ThreadPool& pool) {
  const Table table(x, request.units, pool);
  const Pass pass(request);
  const std::size_t partial = request.k * ((2 * x.cols) + request.codes.size());
  ThreadPool::Stage stage(pool, "centres", x.rows);
  return pool.reduce(
      Chunks::for_sums(x.rows, 2 * table.row_cost(), 4 * partial),
      [&](Range range) {
        ClusterStatistics part = pass.start();
        table.read(select(range), [&](Block block, std::size_t at) {
          for (std::size_t i = 0, row = range.begin + at; i < block.rows; ++i, ++row) {
            if (labels[row] >= 0)
              pass.add(part, block.row(i), static_cast<std::size_t>(labels[row]), first_row + row);
          }
        });
        stage.advance(range.size());
        return part;
      },
      [](ClusterStatistics& total, const ClusterStatistics& part) { total += part; });
}

}  // namespace kwise
