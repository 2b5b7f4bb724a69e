#include "explain/rule_search.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kBins = BinnedColumn::kMissing + 1;
constexpr std::size_t kNumberBins = 128;
/// A cluster's rule draws on the columns that best pick it out alone, and starts from the first
/// few.
constexpr std::size_t kRuleColumns = 32;
constexpr std::size_t kRuleStarts = 4;
/// A rule lists at most so many levels.
constexpr std::size_t kListedLevels = 6;

using Histogram = std::array<double, kBins>;

struct BinTest {
  const BinnedColumn* column = nullptr;
  std::bitset<kBins> passes;
  /// Of the whole rule with it.
  double f1 = 0.0;
};

using BinRule = std::vector<BinTest>;

/// The run of bins with the largest sum of gains. A second bound must earn its `price`.
std::bitset<kBins> best_run(const Histogram& gains, std::size_t count, double price) {
  Range best;
  double most = 0;
  double sum = 0;
  double lowest = 0;
  for (std::size_t b = 0, begin = 0; b < count; ++b) {
    sum += gains[b];
    if (sum >= most) best = {0, b + 1}, most = sum;
    const double inner = sum - lowest - (b + 1 < count ? price : 0.0);
    if (inner > most && begin > 0) best = {begin, b + 1}, most = inner;
    if (sum < lowest) begin = b + 1, lowest = sum;
  }
  std::bitset<kBins> passes;
  for (std::size_t b = best.begin; b < best.end; ++b) passes.set(b);
  return passes;
}

/// The few levels that gain most, or all but the few that lose most.
std::bitset<kBins> best_levels(const Histogram& gains, std::size_t count, double price) {
  const std::vector<std::size_t> order = order_by(count, [&](std::size_t b) { return -gains[b]; });
  std::bitset<kBins> only;
  std::bitset<kBins> all_but;
  double lead = -gains[count];
  for (std::size_t at = 0; at < count; ++at) {
    const double gain = gains[order[at]];
    only[order[at]] = at < kListedLevels && gain > price / 2;
    all_but[order[at]] = at + kListedLevels < count || gain > -price / 2;
    lead += (only[order[at]] ? gain - (price / 2) : 0.0) - (all_but[order[at]] ? gain : -price / 2);
  }
  return lead >= -price / 2 ? only : all_but.set(count);
}

class RuleSearch {
 public:
  RuleSearch(std::span<const double> weights, const std::vector<std::size_t>& members)
      : weights_(weights),
        members_(&members),
        size_(sum_of(take(weights, members))),
        price_(0.003 + (0.75 / static_cast<double>(members.size() + 10))) {}

  /// The best test of a column among the rows whose bins weigh `all`, of which `hits` are members.
  [[nodiscard]] BinTest best_test(const BinnedColumn& column, const std::vector<std::size_t>& hits,
                                  std::span<const double> all) const {
    const Histogram own = histogram(column, hits);
    const std::size_t count = column.least.size();
    BinTest best{&column};
    for (double f1 = 0.02, last = 0; f1 > last + 1e-9;) {
      Histogram gains{};
      for (std::size_t b = 0; b < kBins; ++b) gains[b] = own[b] - (f1 / 2 * all[b]);
      const double price = price_ * size_ / 2;
      std::bitset<kBins> passes =
          column.is_category ? best_levels(gains, count, price) : best_run(gains, count, price);
      passes[BinnedColumn::kMissing] =
          gains[BinnedColumn::kMissing] > std::min(2 * price, size_ / 20);
      double found = 0;
      double matched = 0;
      for (std::size_t b = 0; b < kBins; ++b) {
        if (passes[b]) found += own[b], matched += all[b];
      }
      last = std::exchange(f1, 2 * found / (matched + size_));
      if (best.f1 == 0) last = 0;
      if (f1 > best.f1) best = {&column, passes, f1};
    }
    return best;
  }

  /// The best test to add to a rule, on a column that it lacks.
  [[nodiscard]] BinTest best_addition(const BinRule& rule, const BinRule& options) const {
    const std::vector<std::size_t> rows = passing(rule, positions(weights_.size()));
    const std::vector<std::size_t> hits = passing(rule, *members_);
    BinTest best{
        nullptr, {}, 2 * sum_of(take(weights_, hits)) / (sum_of(take(weights_, rows)) + size_)};
    double bar = best.f1 + price_;
    for (const BinTest& option : options) {
      if (std::ranges::count(rule, option.column, &BinTest::column) > 0) continue;
      const BinTest test =
          rule.empty() ? option : best_test(*option.column, hits, histogram(*option.column, rows));
      if (test.f1 > bar) best = test, bar = test.f1;
    }
    return best;
  }

  /// Returns the rule's F1 score, less the price of its length.
  double improve(BinRule& rule, const BinRule& options, std::size_t most) const {
    double f1 = rule[0].f1;
    const auto extend = [&] {
      const BinTest next = best_addition(rule, options);
      if (next.column != nullptr) rule.push_back(next);
      f1 = next.f1;
      return next.column != nullptr;
    };
    const auto worth = [&] { return f1 - (price_ * static_cast<double>(rule.size())); };
    for (int round = 0; round < 4; ++round) {
      const double before = worth();
      while (rule.size() < most && extend()) {
      }
      for (std::size_t left = rule.size(); left > 0 && rule.size() > 1; --left) {
        rule.erase(rule.begin());
        extend();
      }
      if (worth() <= before + 1e-6) break;
    }
    return worth();
  }

 private:
  [[nodiscard]] Histogram histogram(const BinnedColumn& column,
                                    const std::vector<std::size_t>& rows) const {
    Histogram sums{};
    for (const std::size_t i : rows) sums[column.bins[i]] += weights_[i];
    return sums;
  }

  static std::vector<std::size_t> passing(const BinRule& rule, std::vector<std::size_t> rows) {
    for (const BinTest& test : rule)
      std::erase_if(rows, [&](std::size_t i) { return !test.passes[test.column->bins[i]]; });
    return rows;
  }

  std::span<const double> weights_;
  const std::vector<std::size_t>* members_;
  double size_;
  /// The F1 that a condition must gain: more than a row or so would give by chance.
  double price_;
};

Condition condition_of(const BinTest& test) {
  const BinnedColumn& column = *test.column;
  const std::size_t count = column.least.size();
  Condition found{.column = column.column, .missing = test.passes[BinnedColumn::kMissing]};
  found.negated = column.is_category && test.passes[count];
  std::vector<std::size_t> bins = positions(count);
  std::erase_if(bins, [&](std::size_t b) { return test.passes[b] == found.negated; });
  if (bins.empty()) {
    if (!found.negated) std::swap(found.low, found.high);
    found.negated = false;
  } else if (column.is_category) {
    found.codes = take(column.least, bins);
  } else {
    const auto edge = [&](std::size_t b) {
      return std::midpoint(column.greatest[b - 1], column.least[b]);
    };
    if (bins[0] > 0) found.low = edge(bins[0]);
    if (bins.back() + 1 < count) found.high = edge(bins.back() + 1);
  }
  return found;
}

}  // namespace

BinnedColumn::BinnedColumn(const MatrixView& x, std::span<const std::size_t> rows,
                           std::span<const double> weights, std::size_t j, bool category)
    : column(j), is_category(category), totals(kBins, 0.0) {
  std::vector<double> cells;
  cells.reserve(rows.size());
  for (const std::size_t i : rows) cells.push_back(x(i, j));
  std::vector<double> sorted = observed(cells);
  std::ranges::sort(sorted);
  std::vector<std::size_t> sizes;
  for (const double value : sorted) {
    if (least.empty() ||
        (value > greatest.back() && (is_category || sizes.back() * kNumberBins >= sorted.size() ||
                                     (least.size() < kNumberBins / 2 &&
                                      least.back() == greatest.back() && sizes.back() > 1)))) {
      least.push_back(value);
      greatest.push_back(value);
      sizes.push_back(0);
    }
    greatest.back() = value;
    ++sizes.back();
  }
  if (least.size() >= kMissing) {
    std::vector<std::size_t> commonest =
        order_by(sizes.size(), [&](std::size_t b) { return ~sizes[b]; });
    commonest.resize(kMissing - 1);
    std::ranges::sort(commonest);
    least = greatest = take(least, commonest);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    auto bin =
        static_cast<std::size_t>(std::ranges::lower_bound(greatest, cells[i]) - greatest.begin());
    if (bin < least.size() && least[bin] > cells[i]) bin = least.size();
    bins.push_back(static_cast<std::uint8_t>(std::isnan(cells[i]) ? kMissing : bin));
    totals[bins.back()] += weights[i];
  }
}

std::vector<Condition> search_rule(const std::vector<BinnedColumn>& columns,
                                   std::span<const double> weights,
                                   const std::vector<std::size_t>& members,
                                   std::size_t max_conditions, ThreadPool& pool) {
  if (members.empty() || members.size() == weights.size()) return {};
  const RuleSearch search(weights, members);
  BinRule options;
  for (const BinnedColumn& column : columns)
    options.push_back(search.best_test(column, members, column.totals));
  std::ranges::stable_sort(options, std::greater(), &BinTest::f1);
  options.resize(std::min(options.size(), kRuleColumns));
  BinRule best;
  double most = -1;
  for (const BinTest& first : std::span(options).first(std::min(options.size(), kRuleStarts))) {
    pool.checkpoint();
    BinRule rule{first};
    if (const double worth = search.improve(rule, options, max_conditions); worth > most)
      best = std::move(rule), most = worth;
  }
  // The condition that says most by itself comes first.
  std::ranges::sort(best, {}, [&](const BinTest& test) {
    return std::ranges::find(options, test.column, &BinTest::column) - options.begin();
  });
  std::vector<Condition> conditions;
  for (const BinTest& test : best) conditions.push_back(condition_of(test));
  return conditions;
}

}  // namespace kwise
