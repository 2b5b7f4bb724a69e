#pragma once

// Tests of whether a column can hold groups. Each of their matrices has one row per column,
// and NaN for a missing cell.

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// The share of structureless tables in which a test may find something.
constexpr double kFalseAlarms = 0.01;

/// About the standard score that one of so many tests passes with the probability `kFalseAlarms`.
double critical_score(double tests);

/// A chi-squared statistic as a standard score (Wilson and Hilferty, 1931).
double chi_squared_score(double statistic, double freedom);

/// Whether the column's density has a valley that chance would hardly leave in any of `tests`
/// columns. Equal values count once.
bool has_valley(std::vector<double> column, std::size_t tests);

/// d x d standard scores of the dependence between two numbers, by Neyman's smooth test on the
/// ranks (Kallenberg and Ledwina, 1999), which sees rings and bends as well as slopes. Each is the
/// larger of two tests.
Matrix smooth_dependence(const Matrix& columns, ThreadPool& pool);

/// For each column, how many are the same but for their units and rounding, itself included.
std::vector<double> multiplicities(const Matrix& columns, ThreadPool& pool);

}  // namespace kwise
