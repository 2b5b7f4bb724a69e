// Short rules that pick out each cluster.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/run.hpp"
#include "kwise/schema.hpp"

namespace kwise {

/// A test of one column.
struct Condition {
  std::size_t column = 0;
  /// A number passes from `low` to `high`, both included. None does if `low` is higher.
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  /// For a category: the ascending codes that pass or, if `negated`, the only ones that fail.
  std::vector<double> codes;
  bool negated = false;
  /// Whether a missing cell passes.
  bool missing = false;

  [[nodiscard]] bool holds(double value) const;
};

/// A row matches if all conditions hold.
struct Rule {
  std::vector<Condition> conditions;
  /// The share of the matching rows that are in the cluster, and of the cluster's rows that match.
  double precision = 0.0;
  double recall = 0.0;
};

struct RuleOptions {
  std::size_t max_conditions = 4;
  /// As for `cluster`. A column of weight 0 is in no rule.
  std::vector<Column> columns;
  /// One per column, or none. Thresholds are round multiples of it, such as of a day's seconds.
  std::vector<double> units;
};

/// For each of k clusters, the rule with the highest F1 score that a local search finds, on at most
/// 20,000 rows or 50 a cluster. A condition or a digit must earn its place. NaN is a missing cell.
std::vector<Rule> rules(const MatrixView& x, std::span<const Label> labels, std::size_t k,
                        const RuleOptions& options = {}, const RunOptions& run = {});

/// 1 for each row that matches.
std::vector<std::uint8_t> matches(const Rule& rule, const MatrixView& x);

}  // namespace kwise
