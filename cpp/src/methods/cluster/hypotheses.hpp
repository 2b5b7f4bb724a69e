#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "constraints/evidence.hpp"
#include "data/labels.hpp"
#include "linalg/sparse.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Clusters that leak less than this in the neighbour graph are set apart by gaps.
constexpr double kGapConductance = 0.02;

/// One clustering of the sample that the search considers.
struct Hypothesis {
  std::size_t k = 0;
  /// Shaped by the answers. Every label below k is in use.
  std::vector<Label> labels;
  /// n x k log memberships that did not see the row's own answers. Kept only where needed.
  Matrix log_probabilities;
  /// How well those predict the answers, less the cost of any joins that the answers chose.
  Evidence evidence;
  /// How well the labels describe the rows, in nats per row, and how much they leak in the graph.
  double fit = 0.0;
  double conductance = 0.0;
  std::size_t steps = 1;
  /// Whether its labels had stopped changing.
  bool converged = true;
};

/// k-means in the features, in the neighbour graph's eigenvectors or in the must-links' metric; or
/// the nearest of the landmarks that the answers set.
enum class Start : std::uint8_t { features, graph, must_links, landmarks };
constexpr std::size_t kStarts = 4;

/// The sample in the spaces where hypotheses start.
class Spaces {
 public:
  Spaces(Matrix z, const std::vector<Answer>& answers, ThreadPool& pool);

  /// Makes the graph coordinates serve every k up to this one.
  void prepare(std::size_t most_k, Random random);

  /// Hypotheses from one start with k groups, if that start applies. They may end with fewer.
  [[nodiscard]] std::vector<Hypothesis> propose(std::size_t k, Start start, Random random) const;

  /// Plain k-means, which keeps all k groups.
  [[nodiscard]] Hypothesis plain(std::size_t k, Random random) const;

 private:
  [[nodiscard]] std::vector<Label> first_labels(std::size_t k, Start start, Random random) const;
  [[nodiscard]] Hypothesis as_is(const Labeling& groups) const;
  [[nodiscard]] Hypothesis assess(std::vector<Label> labels, Matrix log_probabilities) const;

  Matrix z_;
  Padded padded_;
  const std::vector<Answer>* answers_;
  ThreadPool* pool_;
  std::vector<double> weights_;
  Sparse graph_;
  Matrix graph_coordinates_;
  /// The features in the metric of the must-link differences; empty if there are too few of those.
  Matrix whitened_;
  Matrix landmarks_;
};

}  // namespace kwise
