#pragma once

#include <span>
#include <vector>

#include "data/column_summary.hpp"
#include "kwise/scaling.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// One pass over the table, which also checks its shape, its values and the weights.
ColumnSummary summarize(const MatrixView& x, ThreadPool& pool,
                        std::span<const double> weights = {});

/// The same for a table in which NaN is a missing cell.
ColumnSummary summarize_observed(const MatrixView& x, ThreadPool& pool);

/// The power of two that brings a magnitude to between 1/2 and 1.
double inverse_power_of_two(double magnitude);

/// Whether a column varies by no more than rounding does.
bool is_constant(const ColumnSummary& columns, std::size_t j);

/// Working units in which no square overflows and no digit of the data is lost.
///
/// A column that lies farther from zero than it is wide, or any with `standardize`, is shifted by
/// the point of its range nearest to zero. Unlike the mean, that cannot be dragged off by an
/// outlier. Without `standardize` the scale is a power of two, so that exact ties stay exact, and
/// for ordinary numbers it is 1, which the kernels read fastest.
Scaling working_scaling(const ColumnSummary& columns, bool standardize);

/// The mean of the columns' variances, in working units.
double mean_variance(const ColumnSummary& columns, const Scaling& scaling);

Matrix to_working_units(Matrix rows, const Scaling& scaling);
Matrix to_table_units(Matrix rows, const Scaling& scaling);

/// A squared length in working units, expressed in the space that is clustered.
inline double to_clustered_square(double square, const Scaling& scaling) {
  return square * scaling.unit * scaling.unit;
}

}  // namespace kwise
