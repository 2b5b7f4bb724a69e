#pragma once

#include <cstddef>
#include <vector>

#include "constraints/evidence.hpp"
#include "graph/boundaries.hpp"

namespace kwise {

/// One clustering of the points that the search considers.
struct Hypothesis {
  /// A proposer sets these. The memberships are those of the core, and have not seen a point's own
  /// answers.
  Labeling groups;
  Memberships memberships;
  /// The nats that it takes to name the choices that the answers made.
  double cost = 0.0;
  std::size_t steps = 1;
  bool converged = true;
  /// Whether its boundaries were drawn on the graph that scores it.
  bool on_graph = false;

  /// The scorer sets these.
  std::vector<Boundary> boundaries;
  /// The sum of the boundaries' positive `dip_evidence`.
  double dips = 0.0;
  double silhouette = 0.0;
  /// In a mixed table: the columns' dependence that it explains, in nats a point; and the log
  /// weight that this and the silhouette give it.
  double explained = 0.0;
  double structure = 0.0;
  /// The left-out log density per point of one t component per cluster.
  double fit = 0.0;
  /// From 0 to 1: how near that is to the best fit of any k, in a narrow space.
  double at_peak = 0.0;
  /// Its adjusted Rand index with the previous labels, if there are any.
  double continuity = 0.0;
  Evidence evidence;
  double answer_nats = 0.0;
  /// The part of the log weight that does not depend on the rivals, and all of it.
  double merit = 0.0;
  double log_weight = 0.0;

  [[nodiscard]] std::size_t k() const { return groups.k(); }
};

using Hypotheses = std::vector<Hypothesis>;

}  // namespace kwise
