#pragma once

// Each row's log likelihood in each group of a `KLModel`.

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "kernels/padded.hpp"
#include "methods/kl_cluster/histograms.hpp"

namespace kwise {

/// The model's reading of a log's rows: the ratings themselves if it has opinions, or else their
/// histograms.
Sparse as_model_rows(Sparse ratings, const KLModel& model, ThreadPool& pool);

/// Calls visit(row, its log weight plus log likelihood in each group) for the rows that are not
/// empty, in parallel.
void for_scores(const KLModel& model, const Sparse& rows, ThreadPool& pool,
                const std::function<void(std::size_t, std::span<double>)>& visit);

/// -1 for an empty row.
std::vector<Label> likeliest(const KLModel& model, const Sparse& rows, ThreadPool& pool);

std::size_t stratum_of(std::size_t items);

/// A rating in the units of `Tastes::opinions`.
inline double standard_rating(double rating, const Tastes& tastes) {
  return std::clamp((rating - tastes.center) * (1 / tastes.spread), -6.0, 6.0);
}

/// The sums over a row's items that its likelihood in a group depends on.
struct TasteSums {
  double log_lifts = 0.0;
  /// Of its ratings less the group's opinions, and of their squares.
  double gaps = 0.0;
  double squares = 0.0;

  /// The squares that the row's own generosity does not explain, which is integrated out.
  [[nodiscard]] double residual(double items, const Tastes& tastes) const {
    return squares -
           (gaps * gaps * tastes.generosity / (tastes.noise + (items * tastes.generosity)));
  }
};

/// `Tastes` laid out for the kernels.
class TasteTables {
 public:
  TasteTables(const Tastes& tastes, ThreadPool& pool);

  /// Room for one thread, which holds the last row that was read.
  struct Row {
    std::span<const std::uint32_t> items;
    /// 1 for each rating.
    std::span<const double> weights;
    std::vector<double> ratings;
    std::vector<TasteSums> sums;
    double weight = 0.0;
    std::size_t stratum = 0;
    std::vector<double> ones;
    Padded totals;
  };

  void read(const Sparse& rows, std::size_t i, Row& row) const;
  /// The two parts of the row's log likelihood in a group: of its choice, and of its ratings.
  [[nodiscard]] double of_choice(const Row& row, std::size_t c) const;
  [[nodiscard]] double of_ratings(const Row& row, std::size_t c) const;

 private:
  const Tastes* tastes_;
  /// For each item: the log lifts and then, for ratings, the opinions and their squares.
  Padded per_item_;
  Padded opinions_;
};

/// The histograms as a table with a column for each bin and count, in which a row has a 1 for each
/// of its bins. A product with `log_rising_factorials` then gives Dirichlet-multinomial
/// likelihoods. A row with very many values is scaled down.
struct CountTable {
  Sparse cells;
  /// Bin b has the columns from starts[b] on, for the counts 1, 2 and so on.
  std::vector<std::size_t> starts;

  explicit CountTable(const Sparse& histograms);
  /// columns x k, for pseudo-counts of `concentration` times the k profiles.
  [[nodiscard]] Padded log_rising_factorials(const Matrix& profiles, double concentration) const;
};

}  // namespace kwise
