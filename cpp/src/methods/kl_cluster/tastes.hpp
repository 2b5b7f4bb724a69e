#pragma once

#include "methods/kl_cluster/activity.hpp"
#include "methods/kl_cluster/mixture.hpp"

namespace kwise {

/// A mixture in which a group has a lift for each item and, for ratings, an opinion of it. Both are
/// drawn toward all rows' own, by as much as the groups are seen to differ (empirical Bayes).
///
/// A sparse row shares few items with any other, so its own cells would hold it wherever it is.
/// Each row is therefore judged with those left out.
class TasteMixture : public RowMixture {
 public:
  /// `cells` are ratings if `rated`, or else weights. They must outlive it.
  TasteMixture(const Sparse& cells, std::vector<std::size_t> rows, bool rated, ThreadPool& pool);

  [[nodiscard]] const std::vector<std::size_t>& rows() const override { return rows_; }
  [[nodiscard]] GroupFit fit(Matrix responsibilities, bool rough) const override;
  [[nodiscard]] KLModel model_of(const Matrix& responsibilities) const override;
  [[nodiscard]] double entropy_price() const override { return 0.5; }

  /// From a poor start the groups seem not to differ, and so are drawn together for good. For a
  /// while, they may be taken to differ in one respect.
  enum class Boost : std::uint8_t { none, lifts, opinions };

  struct Schedule {
    std::size_t steps = 0;
    /// The likelihood's power rises to 1 over so many of them (Ueda and Nakano, 1998), which
    /// smooths away the accidents of the start.
    std::size_t annealed = 0;
    Boost boost = Boost::none;
    /// Whether a fifth of the rows are kept out of the fit, and alone give the score. Rows that are
    /// only left out one at a time can still vouch for each other.
    bool holds_out = false;
  };

  [[nodiscard]] GroupFit iterate(Matrix responsibilities, const Schedule& schedule) const;

 private:
  /// A group's weighted sums for an item.
  struct Cell {
    double picks = 0.0;
    /// Of the ratings, less the item's mean and the row's generosity.
    double residuals = 0.0;
    /// The picks that chance would give.
    double expected = 0.0;
  };
  struct State;

  void fit_baseline();
  void hold_out(State& state) const;
  void maximize(State& state, const Matrix& responsibilities) const;
  void leave_out(const State& state, std::size_t at, std::size_t c, double share,
                 TasteTables::Row& row, std::vector<double>& room) const;

  const Sparse* cells_;
  std::vector<std::size_t> rows_;
  bool rated_;
  ThreadPool* pool_;
  Activity activity_;
  /// Only for ratings: the units and the variances in one group, and the items' and rows' means.
  Tastes baseline_;
  std::vector<double> item_means_;
  std::vector<double> generosities_;
};

}  // namespace kwise
