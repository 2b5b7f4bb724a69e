#include "kwise/rules.hpp"

#include <algorithm>
#include <cmath>

#include "data/labels.hpp"
#include "data/schema.hpp"
#include "explain/checks.hpp"
#include "explain/rule_search.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace kwise {
namespace {

bool matches_row(std::span<const Condition> conditions, const MatrixView& x, std::size_t row) {
  return std::ranges::all_of(conditions, [&](const Condition& condition) {
    return condition.holds(x(row, condition.column));
  });
}

/// A part of each cluster's rows, each weighted by how many it stands for.
struct WeightedRows {
  std::vector<std::size_t> rows;
  std::vector<double> weights;
  /// Each cluster's positions among them.
  std::vector<std::vector<std::size_t>> members;

  WeightedRows(std::span<const Label> labels, std::size_t k) {
    for (const auto& all : members_of(labels, k)) {
      const auto some = stratified_positions(
          all.size(), std::max<std::size_t>(all.size() * 20'000 / (labels.size() + 1) + 1, 50));
      members.emplace_back();
      for (const std::size_t at : some) {
        members.back().push_back(rows.size());
        rows.push_back(all[at]);
        weights.push_back(static_cast<double>(all.size()) / static_cast<double>(some.size()));
      }
    }
  }
};

/// Moves one of a condition's bounds to the roundest number at which the rule is about as good.
void round_bound(std::vector<Condition>& conditions, std::size_t which, double Condition::* bound,
                 double unit, const MatrixView& x, const WeightedRows& sample,
                 std::size_t cluster) {
  Condition& condition = conditions[which];
  const double exact = condition.*bound;
  if (!std::isfinite(exact)) return;
  std::vector<Condition> others = conditions;
  others[which].*bound = Condition().*bound;
  std::vector<std::size_t> open = positions(sample.rows.size());
  std::erase_if(open, [&](std::size_t i) { return !matches_row(others, x, sample.rows[i]); });
  const std::vector<std::size_t>& members = sample.members[cluster];
  const double size = sum_of(take(sample.weights, members));
  const auto f1_at = [&](double value) {
    condition.*bound = value;
    double found = 0;
    double matched = 0;
    for (const std::size_t i : open) {
      if (!condition.holds(x(sample.rows[i], condition.column))) continue;
      matched += sample.weights[i];
      if (i >= members[0] && i <= members.back()) found += sample.weights[i];
    }
    return 2 * found / (matched + size);
  };
  const double unrounded = f1_at(exact);
  // It stays within the nearer half of the way to the values that the rule keeps.
  double reach = 0;
  for (const std::size_t i : members)
    reach += std::fmax(std::abs(x(sample.rows[i], condition.column) - exact), 0.0) / 2;
  reach /= static_cast<double>(members.size());
  const double top = std::ceil(std::log10(std::max(std::abs(exact), reach) / unit + 1e-300));
  for (int half = 0; half < 32; ++half) {
    // Steps go 10, 5, 1, 0.5 and so on. Dividing by a whole power keeps 0.3 from being 0.30000004.
    const double power = top - std::ceil(half / 2.0);
    const double digit = half % 2 == 0 ? 1 : 5;
    const double ten = std::pow(10.0, std::abs(power));
    const double steps = exact / unit / digit * (power < 0 ? ten : 1 / ten);
    double best = exact;
    double most = unrounded - 0.004;
    for (const double count : {std::round(steps), std::floor(steps), std::ceil(steps)}) {
      const double value = (unit * (power < 0 ? count * digit / ten : count * digit * ten)) + 0.0;
      if (!(std::abs(value - exact) <= 2.001 * reach)) continue;
      if (const double f1 = f1_at(value); f1 > most) best = value, most = f1;
    }
    condition.*bound = best;
    if (most > unrounded - 0.004) return;
  }
}

}  // namespace

bool Condition::holds(double value) const {
  if (std::isnan(value)) return missing;
  // A cell of float32 is at a round bound if it is the nearest such number.
  const auto is_at = [&](double bound) {
    return std::abs(bound) < 1e38 && value == static_cast<float>(bound);
  };
  return codes.empty() ? (low <= value || is_at(low)) && (value <= high || is_at(high))
                       : std::ranges::binary_search(codes, value) != negated;
}

std::vector<Rule> rules(const MatrixView& x, std::span<const Label> labels, std::size_t k,
                        const RuleOptions& options, const RunOptions& run) {
  require_row_labels(labels, x.rows, k);
  require_columns_given(options.columns, x.cols);
  require(options.max_conditions > 0, "A rule needs at least one condition.");
  require(options.units.empty() ||
              (options.units.size() == x.cols && std::ranges::min(options.units) > 0),
          "There must be a positive unit for each column, or none.");
  ThreadPool pool(run);
  const WeightedRows sample(labels, k);
  const std::vector<Column> given =
      options.columns.empty() ? std::vector<Column>(x.cols) : options.columns;
  std::vector<std::size_t> used = positions(x.cols);
  std::erase_if(used, [&](std::size_t j) { return given[j].weight == 0; });
  const std::vector<BinnedColumn> columns = pool.map(used.size(), [&](std::size_t at) {
    pool.checkpoint();
    return BinnedColumn(x, sample.rows, sample.weights, used[at],
                        given[used[at]].kind == ColumnKind::category);
  });
  const std::vector<std::size_t> sizes = label_sizes(labels, k);
  ThreadPool::Stage stage(pool, "rules", k);
  return pool.map(k, [&](std::size_t c) {
    Rule rule{
        search_rule(columns, sample.weights, sample.members[c], options.max_conditions, pool)};
    for (std::size_t at = 0; at < rule.conditions.size(); ++at) {
      const double unit = options.units.empty() ? 1.0 : options.units[rule.conditions[at].column];
      for (const auto bound : {&Condition::low, &Condition::high})
        round_bound(rule.conditions, at, bound, unit, x, sample, c);
    }
    double found = 0;
    double matched = 0;
    for (std::size_t i = 0; i < x.rows; ++i) {
      if (!matches_row(rule.conditions, x, i)) continue;
      ++matched;
      found += std::cmp_equal(labels[i], c) ? 1 : 0;
    }
    rule.precision = found / std::max(matched, 1.0);
    rule.recall = found / std::max(static_cast<double>(sizes[c]), 1.0);
    stage.advance();
    return rule;
  });
}

std::vector<std::uint8_t> matches(const Rule& rule, const MatrixView& x) {
  for (const Condition& condition : rule.conditions)
    require(condition.column < x.cols, "The rule tests column ", condition.column,
            ", which X lacks.");
  std::vector<std::uint8_t> found(x.rows);
  for (std::size_t i = 0; i < x.rows; ++i) found[i] = matches_row(rule.conditions, x, i) ? 1 : 0;
  return found;
}

}  // namespace kwise
