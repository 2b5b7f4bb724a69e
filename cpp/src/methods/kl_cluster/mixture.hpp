#pragma once

// What the mixtures of styles and of tastes share: their start, the choice of k, and the finish.

#include <optional>
#include <span>
#include <vector>

#include "data/labels.hpp"
#include "methods/kl_cluster/likelihood.hpp"
#include "runtime/interface.hpp"
#include "runtime/random.hpp"

namespace kwise {

struct GroupFit {
  /// The model but for its binning; and for tastes, its profiles.
  KLModel model;
  /// For the rows that it was fitted to.
  Matrix responsibilities;
  /// The log likelihood that can be expected of a new row, up to a constant.
  double score = 0.0;

  /// Whether the rows' groups are much in doubt, as when none have been found.
  [[nodiscard]] bool is_vague() const;
};

/// A family of mixtures, on some of a log's rows. None of them is empty.
class RowMixture : public Interface {
 public:
  [[nodiscard]] virtual const std::vector<std::size_t>& rows() const = 0;
  /// Expectation-maximisation. A `rough` fit is only for comparing values of k.
  [[nodiscard]] virtual GroupFit fit(Matrix responsibilities, bool rough) const = 0;
  /// One maximisation step.
  [[nodiscard]] virtual KLModel model_of(const Matrix& responsibilities) const = 0;
  /// The price of a nat of doubt about a row's group, when k is chosen. It keeps a crowd that is
  /// not quite like the model's from being cut up, as in ICL (Biernacki et al., 2000).
  [[nodiscard]] virtual double entropy_price() const = 0;
};

/// A fit from k-means on the `coordinates` of the mixture's rows. If k is not given, it has the
/// best score among those in which no group is a handful of rows.
GroupFit fit_groups(const RowMixture& mixture, const Matrix& coordinates,
                    std::optional<std::size_t> k, Random random, ThreadPool& pool);

/// The coordinates, and beside them the groups that grow from `start` if those beat one group.
Matrix with_groups_from(const Labeling& start, const RowMixture& mixture, Matrix coordinates);

/// Splits the largest groups by their rows' coordinates, until there are k or none can be split.
Labeling split_largest(Labeling groups, const Matrix& coordinates, std::size_t k, ThreadPool& pool);

/// Raises the weight of each group that no row prefers, until some do. Returns the labels.
std::vector<Label> fill_groups(KLModel& model, const Sparse& rows, std::vector<Label> labels,
                               ThreadPool& pool);

/// Numbers the groups from the largest down, and drops the empty ones.
void number_groups(KLModel& model, std::vector<Label>& labels, ThreadPool& pool);

}  // namespace kwise
