#include "methods/cluster/scoring.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/cells.hpp"
#include "methods/cluster/tuning.hpp"
#include "metrics/adjusted_rand.hpp"
#include "mixture/t_mixture.hpp"

namespace kwise {
namespace {

/// The simplified silhouette (Hruschka et al., 2004), on squared distances.
double simplified_silhouette(const Matrix& points, const Labeling& groups) {
  const std::vector<Margin> margins = left_out_margins(points, ClusterCells(points, groups), 1000);
  double total = 0;
  for (const auto [own, other] : margins) {
    if (std::isfinite(own) && std::isfinite(other))
      total += (other - own) / (std::max(own, other) + 1e-200);
  }
  return total / static_cast<double>(margins.size());
}

double continuity_of(const Labeling& groups, const Sample& sample) {
  const std::vector<Label> previous = sample.previous_labels();
  std::vector<std::size_t> known = positions(previous.size());
  std::erase_if(known, [&](std::size_t i) { return previous[i] < 0; });
  return known.size() < 2 ? 0.0
                          : adjusted_rand_index(take(groups.labels, known),
                                                Labeling(take(previous, known)).labels);
}

double gini_impurity(const Labeling& groups) {
  double impurity = 1;
  for (const std::size_t size : groups.sizes)
    impurity -= std::pow(static_cast<double>(size) / static_cast<double>(groups.labels.size()), 2);
  return impurity;
}

double left_out_fit(const Labeling& groups, const FeatureSpace& space, Range points) {
  const std::size_t count = points.size();
  if (groups.k() > tuning::kMostMixed) return -1e9;
  const Matrix logs =
      fit_mixture(space.leading.block().slice(points.begin, count),
                  one_hot(std::span(groups.labels).subspan(points.begin, count), groups.k()),
                  std::vector<double>(count, 1.0), {.pooling = 1})
          .left_out;
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) total += logs(i, groups[points.begin + i]);
  return total / static_cast<double>(count);
}

/// Between the levels of categories there are always gaps, so a mixed table's clusters are judged
/// by how much of the columns' dependence they explain (the total correlation; Ver Steeg and
/// Galstyan, 2014), beside the root of what it takes to name a point's cluster. Clusters that
/// merely follow the levels of one column explain nothing.
void set_structure(Hypothesis& hypothesis, const FeatureSpace& space, std::size_t count) {
  const Labeling& groups = hypothesis.groups;
  const auto labels = std::span(groups.labels).first(count);
  double entropy = 0;
  for (const std::size_t size : groups.sizes) {
    const double share = static_cast<double>(size) / static_cast<double>(groups.labels.size());
    entropy -= share * std::log(share);
  }
  const double fit = LatentClasses(space.mixed_rows, labels, groups.k()).left_out_fit(labels);
  hypothesis.explained = std::max(fit - space.one_class_fit - entropy, 0.0);
  const double ratio = (hypothesis.explained + tuning::kLeastExplained) /
                       std::sqrt(entropy + tuning::kLeastExplained);
  hypothesis.silhouette =
      simplified_silhouette(space.diffused.empty() ? space.z : space.diffused, groups);
  hypothesis.structure = (tuning::kExplained * std::log(ratio)) +
                         (tuning::kMixedSilhouette * hypothesis.silhouette) +
                         (tuning::kMixedEntropy * entropy) -
                         (tuning::kSpecks * (std::log(static_cast<double>(groups.k())) - entropy));
}

/// The caller's classes need not be those that sum up a mixed table best, so with answers a worse
/// structure costs only about its logarithm.
void set_mixed_weights(Hypotheses& hypotheses, const FeatureSpace& space, const Sample& sample) {
  if (hypotheses.empty()) return;
  const double best = std::ranges::max_element(hypotheses, {}, &Hypothesis::structure)->structure;
  const double leeway =
      tuning::kStructureAnswers / (static_cast<double>(sample.answers.size()) + 1e-3);
  // The numbers' dips speak for a k, as far as its boundaries all have one: a fine cut also meets
  // every dip. Where the boundaries lie, the categories know better.
  std::map<std::size_t, double> dips;
  for (const Hypothesis& hypothesis : hypotheses) {
    const auto count = std::ranges::count_if(hypothesis.boundaries, [&](const Boundary& boundary) {
      return dip_evidence(boundary, space) > 0;
    });
    const double share = static_cast<double>(count) / static_cast<double>(hypothesis.k() - 1);
    dips[hypothesis.k()] = std::max(dips[hypothesis.k()], hypothesis.dips * share * share);
  }
  for (Hypothesis& hypothesis : hypotheses) {
    hypothesis.log_weight = hypothesis.merit + dips[hypothesis.k()] -
                            (leeway * std::asinh((best - hypothesis.structure) / (2 * leeway)));
    if (!sample.answers.empty())
      hypothesis.log_weight -=
          tuning::kMixedClusters * std::log(static_cast<double>(hypothesis.k()));
  }
}

/// Above 0 if less flows across a boundary than within its sides, and the more so, the more flows.
double flux_contrast(const Boundary& boundary) {
  return tuning::kDipSlope * std::pow(boundary.within, 0.25) *
         std::log(boundary.within / (boundary.across + 1));
}

}  // namespace

double dip_evidence(const Boundary& boundary, const FeatureSpace& space, double credit) {
  const double log_n = std::log(static_cast<double>(space.z.rows));
  // The search keeps the deepest of about n chance dips, and those are deepest along a curve.
  const double by_flux = flux_contrast(boundary) -
                         (tuning::kChanceDip * log_n / space.graph.dimension) - tuning::kDipOffset +
                         credit;
  // The longest of m chance spacings is about ln m times their mean. But a chance gap is one
  // short cut, and does not run on along both sides.
  const double by_gap =
      (tuning::kGapSlope * (std::min(boundary.stretch, 100.0) - 1) * std::log(boundary.size)) -
      (log_n / 3) - tuning::kGapOffset +
      (tuning::kLongGap * std::log(std::max(boundary.edges / tuning::kCutEdges, 1.0)));
  const double nats =
      boundary.stretch > 1 ? std::max(by_flux, std::min(by_gap, tuning::kWidestGap)) : by_flux;
  return nats > 0 ? tuning::kMostDip * std::asinh(nats / tuning::kMostDip)
                  : tuning::kMostFlat * std::asinh(nats / tuning::kMostFlat);
}

void reweigh(Hypothesis& hypothesis, const Sample& sample) {
  hypothesis.evidence =
      weigh_answers(hypothesis.memberships, hypothesis.k(), sample.answers, sample.plan->asked);
  // No hypothesis is the truth, so very many answers would only tell them apart by accidents of
  // form.
  const double nats = hypothesis.evidence.log_likelihood * tuning::kFullAnswers /
                      std::max(static_cast<double>(sample.answers.size()), tuning::kFullAnswers);
  hypothesis.merit += nats - std::exchange(hypothesis.answer_nats, nats);
}

void score(Hypothesis& hypothesis, const FeatureSpace& space, const Sample& sample) {
  const Labeling& groups = hypothesis.groups;
  const double wide = space.wideness();
  if (space.has_density)
    hypothesis.boundaries = boundaries_of(space.graph, groups, space.totals, sample.pool());

  reweigh(hypothesis, sample);
  double& merit = hypothesis.merit;
  merit -= hypothesis.cost + (hypothesis.on_graph ? tuning::kGraphOptimism : 0.0);
  hypothesis.continuity = continuity_of(groups, sample);
  merit += tuning::kEarlierNats * hypothesis.continuity;
  for (const Boundary& boundary : hypothesis.boundaries)
    hypothesis.dips += std::max(dip_evidence(boundary, space), 0.0);
  const std::size_t count = std::min(sample.core, tuning::kFitPoints);
  if (space.is_mixed()) {
    set_structure(hypothesis, space, count);
    return;
  }
  // The first points are the paired ones, which may all be of one cluster.
  hypothesis.fit = left_out_fit(groups, space, {sample.core - count, sample.core});
  if (wide == 0) return;
  // Even classes that touch are not parted where the density is highest.
  const double ridge_weight = space.width > 2 * tuning::kMixtureFeatures
                                  ? 0.0
                                  : tuning::kRidge * std::min(tuning::kWide / space.width, 1.0);
  for (const Boundary& boundary : hypothesis.boundaries)
    merit += ridge_weight * std::asinh(std::min(flux_contrast(boundary), 0.0));
  hypothesis.silhouette = simplified_silhouette(space.diffused, groups);
  merit += wide * ((tuning::kSilhouette * hypothesis.silhouette) +
                   (tuning::kEvenness * gini_impurity(groups)));
}

void set_weights(Hypotheses& hypotheses, const FeatureSpace& space, const Sample& sample) {
  if (space.is_mixed()) {
    set_mixed_weights(hypotheses, space, sample);
    return;
  }
  std::map<std::size_t, double> best_fits;
  for (const Hypothesis& hypothesis : hypotheses) {
    double& best = best_fits.try_emplace(hypothesis.k(), hypothesis.fit).first->second;
    best = std::max(best, hypothesis.fit);
  }
  double peak = std::numeric_limits<double>::lowest();
  std::map<std::size_t, double> no_gain;
  for (const auto& [k, fit] : best_fits) {
    if (space.width > 2 && k <= tuning::kMostMixed)
      no_gain[k] = (1 - space.wideness()) *
                   std::clamp(tuning::kGainSlope * (peak + tuning::kLeastGain - fit), 0.0,
                              tuning::kMostGain);
    peak = std::max(peak, fit);
  }
  // Classes in many columns often touch, so there a missing dip says little, and so does a shallow
  // one.
  const double flat_weight =
      std::clamp(std::log(tuning::kFlatWidth / space.width), 0.0, 1.0) /
      (1 + (static_cast<double>(sample.answers.size()) / tuning::kFlatAnswers));
  const double dip_weight = 1 - (tuning::kDipDiscount * space.wideness());
  for (Hypothesis& hypothesis : hypotheses) {
    // The fit rises with k on any shape that is not the components', so it only ranks those of one
    // k. But where it stops rising the clusters are blobs, between which a shallow dip is no
    // accident.
    hypothesis.at_peak = flat_weight > 0 && hypothesis.k() <= tuning::kMostMixed
                             ? std::exp((hypothesis.fit - peak) / tuning::kPeakWidth)
                             : 0.0;
    hypothesis.log_weight =
        hypothesis.merit - (separation(hypothesis, space) > 0 ? 0.0 : no_gain[hypothesis.k()]) -
        std::min(tuning::kFitSlope * (best_fits[hypothesis.k()] - hypothesis.fit),
                 tuning::kMostFit);
    for (const Boundary& boundary : hypothesis.boundaries) {
      const double nats = dip_evidence(boundary, space, tuning::kPeakCredit * hypothesis.at_peak);
      hypothesis.log_weight += nats * (nats < 0                       ? flat_weight
                                       : std::isinf(boundary.stretch) ? 1.0
                                                                      : dip_weight);
    }
  }
}

double separation(const Hypothesis& hypothesis, const FeatureSpace& space) {
  double weakest = space.has_density ? tuning::kClearDip : 0.0;
  for (const Boundary& boundary : hypothesis.boundaries)
    weakest = std::min(weakest, dip_evidence(boundary, space));
  return std::max(weakest / tuning::kClearDip, 0.0);
}

std::vector<std::size_t> heaviest(const Hypotheses& hypotheses, std::size_t count) {
  std::vector<std::size_t> order =
      order_by(hypotheses.size(), [&](std::size_t h) { return -hypotheses[h].log_weight; });
  order.resize(std::min(order.size(), count));
  return order;
}

}  // namespace kwise
