#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "data/record.hpp"
#include "data/table.hpp"
#include "mixture/t_mixture.hpp"
#include "runtime/interface.hpp"

namespace kwise {

/// The last step of a model: it puts transformed rows in clusters.
class Predictor : public Interface {
 public:
  [[nodiscard]] virtual std::size_t inputs() const = 0;
  [[nodiscard]] virtual std::size_t n_clusters() const = 0;
  /// What one row costs, in the units of `Chunks`.
  [[nodiscard]] virtual std::size_t cost() const = 0;
  /// Each throws if a row is not finite.
  [[nodiscard]] virtual std::vector<Label> predict(const Table& rows) const = 0;
  [[nodiscard]] virtual Matrix predict_proba(const Table& rows) const = 0;
  /// Writes the type's name as "type", and all numbers.
  virtual void write(const Writer& field) const = 0;
};

/// A row takes the label of its nearest centroid, the first on a tie. Its probabilities are those
/// of round Gaussians with one `variance` per column, at each label's nearest centroid.
std::shared_ptr<const Predictor> centroid_predictor(Matrix centroids, std::vector<Label> labels,
                                                    std::size_t k, double variance);

/// A row goes to the cluster whose components give it the highest density.
std::shared_ptr<const Predictor> mixture_predictor(Mixture mixture, std::size_t k);

/// Reads and checks a predictor of any type.
std::shared_ptr<const Predictor> read_predictor(const Reader& field);

}  // namespace kwise
