#pragma once

// The constants of `cluster`'s search. "Without" gives the fall in mean ARI on the suites of
// docs/benchmarks.md when a term or a step is taken out alone; "generated" are touching blobs,
// moons, spirals and bands. Weights are in nats.
//
// The proposers and revisers, without:
//   propose_density_peaks  generated, k given, -.10    propose_averages    text -.07
//   propose_mixtures       tables, 100 pairs, -.02     merge_without_dips  shapes -.05
//   follow_answers         tables, 100 pairs, -.01     refit_as_mixtures   tables, 100 pairs, -.01

#include <cstddef>
namespace kwise::tuning {

// Sizes, which bound time and memory.

constexpr std::size_t kMostClusters = 10'000;
/// The sample starts at this many rows, and grows fourfold while its clusters have fewer points
/// than `kPointsPerCluster`, or more than `kMostClumped` of its points are in clumps.
constexpr std::size_t kFirstPoints = 10'000;
constexpr std::size_t kMostPoints = 160'000;
constexpr std::size_t kPointsPerCluster = 64;
constexpr double kMostClumped = 0.1;
/// Mixtures are fitted to this many points, and as many paired ones, with this many answers.
constexpr std::size_t kCorePoints = 3000;
constexpr std::size_t kMostAnswers = 6000;
constexpr std::size_t kFitPoints = 1500;
/// This many of a table's farthest rows are searched for small groups.
constexpr std::size_t kFarRows = 1000;
/// The most principal components for the graph and for mixtures, and the most columns to whiten.
constexpr std::size_t kGraphFeatures = 128;
constexpr std::size_t kMixtureFeatures = 32;
constexpr std::size_t kMostWhitened = 8;
/// Mixtures start afresh up to the first k, and from other hypotheses up to the second.
constexpr std::size_t kFirstMixtures = 12;
constexpr std::size_t kMostMixed = 64;
/// How many hypotheses are revised in a round, and how many make up the posterior.
constexpr std::size_t kLeaders = 6;
constexpr std::size_t kRivals = 80;
/// For outliers and `cut`, the clusters are cut into about this many cells, of at least so many
/// points.
constexpr std::size_t kCells = 64;
constexpr std::size_t kCellRows = 8;

// Missing cells.
/// The imputer has a component for so many points, up to a limit, and at most so many factors.
constexpr std::size_t kImputerRows = 20;
constexpr std::size_t kImputerComponents = 400;
constexpr std::size_t kImputerFactors = 8;

// Categories.
/// With more levels, a category is placed by the rows that have them.
constexpr std::size_t kMostOneHot = 32;
/// A table is mixed if this share of its relevant columns is nominal.
constexpr double kLeastNominal = 0.1;
/// With less information between them, in nats, nominal columns give way to numbers that dip.
constexpr double kSharedInformation = 0.2;
/// In a mixed table, levels are spread over this share of their distance, which only breaks ties.
constexpr double kMixedDither = 0.3;
/// Latent classes see at most this many discrete columns, and number at most so many.
constexpr std::size_t kMostDiscrete = 256;
constexpr std::size_t kMostClasses = 40;
/// See `set_structure`: the weights of the dependence that is explained, of the silhouette and of
/// the entropy.
constexpr double kExplained = 30;
constexpr double kMixedSilhouette = 22;
constexpr double kMixedEntropy = 1;
/// The price of ln k beyond the entropy: rows that share one slip are no cluster.
constexpr double kSpecks = 6;
/// With less explained, in nats a point, a mixed table is one cluster.
constexpr double kLeastExplained = 0.02;
/// With this many answers, a worse structure costs its logarithm from about 2 nats on.
constexpr double kStructureAnswers = 120;
/// With answers, the price of ln k in a mixed table, where any set of levels looks like a group.
constexpr double kMixedClusters = 2.5;

// The space.

/// A column with no more levels may be a category, whose gaps mean nothing.
constexpr std::size_t kMostLevels = 12;
/// At this standard score a column follows the answers.
constexpr double kFollowsAnswers = 3.5;
/// More discrete columns than this act together as continuous ones do.
constexpr std::size_t kManyDiscrete = 16;
/// Along a curve, fewer neighbours let the graph break by chance.
constexpr double kNeighbors = 16;
/// A point is scattered if its neighbours are at least this many times as far as the upper
/// quartile.
constexpr double kScattered = 3;
/// By how many nats of dips other features must beat the default ones.
constexpr double kSpaceMargin = 2;
/// An axis with less than this share of the first one's variance does not count toward the width.
constexpr double kThinAxis = 0.002;
/// Wideness rises from 0 to 1 between these widths.
constexpr double kNarrow = 3;
constexpr double kWide = 7;
/// Without: text -.16.
constexpr std::size_t kDiffusionSteps = 8;
/// Above this intrinsic dimension the density tree is not built.
constexpr double kMostDensityDimension = 8;

// Dips; see `dip_evidence`.

constexpr double kDipSlope = 1.3;
constexpr double kDipOffset = 2.6;
/// Without: shapes -.23.
constexpr double kChanceDip = 1.25;
/// Without: generated -.06, shapes -.02.
constexpr double kGapSlope = 1;
constexpr double kGapOffset = 0.5;
/// The weight of a gap that more edges span than a cut through a curve has. Without: shapes,
/// k given, -.03.
constexpr double kLongGap = 3;
constexpr double kCutEdges = 100;
constexpr double kWidestGap = 6;
/// Evidence grows only as its logarithm beyond these, so that answers can overrule it.
constexpr double kMostDip = 2;
constexpr double kMostFlat = 6;
/// The credit for a hypothesis whose fit is within about `kPeakWidth` a point of the best. Without:
/// shapes -.05.
constexpr double kPeakCredit = 2;
constexpr double kPeakWidth = 0.08;
/// With weaker dips the data may be noise. With a lower `at_peak`, and no boundary whose flux is
/// under `kNeck` of that within, it is one shape.
constexpr double kLeastDip = 2.2;
constexpr double kLeastPeak = 0.1;
constexpr double kNeck = 0.3;
/// From this many points on, columns that seem independent are taken to be so.
constexpr std::size_t kTestedRows = 200;
/// At this evidence a boundary is beyond doubt.
constexpr double kClearDip = 3;

// The weight of a hypothesis; see `score` and `set_weights`.

/// Below this width, a boundary with no dip counts against it. Without: shapes -.20.
constexpr double kFlatWidth = 3.8;
/// That counts half with this many answers. Without: shapes, 100 pairs, -.006.
constexpr double kFlatAnswers = 30;
/// The share of a dip that a wide space ignores. Without: text -.04.
constexpr double kDipDiscount = 0.9;
/// The weight of a boundary that more flows across than within its sides. It fades in wide spaces.
/// Without: subsets of the tables, -.02.
constexpr double kRidge = 0.4;
/// Without: text -.17, tables -.09.
constexpr double kSilhouette = 18;
/// The weight of the Gini impurity. Without: tables -.06, text -.03.
constexpr double kEvenness = 8.5;
/// Clusters that were drawn on the graph look better on it than they are. Without: tables -.03.
constexpr double kGraphOptimism = 2.5;
/// The price of a worse fit at the same k, and its cap. Without: tables -.02.
constexpr double kFitSlope = 20;
constexpr double kMostFit = 0.8;
/// The price of a k whose fit is not `kLeastGain` above that of a smaller one, and its cap. It
/// holds for boundaries with no dip in three to six dimensions, where little else speaks against
/// them. Without: clear blobs in four columns get a cluster too many in one table of four.
constexpr double kGainSlope = 100;
constexpr double kLeastGain = 0.02;
constexpr double kMostGain = 3;
/// Hypotheses that agree this well are twins, and m of them count as this power of m; see
/// `Posterior`. Without: shapes -.02, text -.03, mixed -.04.
constexpr double kTwins = 0.95;
constexpr double kTwinPower = 0.1;
/// More answers than this weigh no more in all.
constexpr double kFullAnswers = 500;
/// For a given k, hypotheses this near the heaviest are compared with those for any k. Without:
/// text, k given, -.04.
constexpr double kContender = 3;

// What proposers assume of the answers. The scorer and the final labels estimate these.

constexpr double kAnswerNats = 2.5;
constexpr double kSearchTemperature = 0.6;
constexpr double kSearchErrorRate = 0.05;

/// See `guided_em`. Without: mixed, 100 pairs, -.01.
constexpr double kLeakCost = 0.5;
constexpr std::size_t kLeakRows = 4;

// Softmax regression; see `regress_on_answers`.
constexpr double kRegressionRidge = 0.6;
/// All the points' earlier labels weigh as much as this many answers.
constexpr double kRegressionRows = 20;
/// Its folds lack a quarter of the answers, and so look worse than it is: by this much, from
/// 100 answers on.
constexpr double kRegressionCredit = 5;
/// Asked pairs lie at the boundaries, where it gains less from the rest.
constexpr double kAskedCredit = 2;
/// In a mixed table it must also make up for a worse structure.
constexpr double kMixedCredit = 9;

// Sessions.
/// How many hypotheses are refitted in a round, and by how many steps.
constexpr std::size_t kRoundLeaders = 2;
constexpr std::size_t kRoundSteps = 4;
/// The committee's weights are raised to this power, and its memberships to at least this one.
constexpr double kCommitteeFlat = 0.2;
constexpr double kLeastSharp = 0.6;
/// What a paired point's decided label counts beside its membership.
constexpr double kPairedNats = 2;
/// See `Asked::worth`. These are in nats of doubt: how much a member's own doubt is discounted; the
/// worth of a well-tied pivot, of two clusters that have not met (and more if they lie apart), and
/// of checking a broken must-link; and the prices of asking again about a point, two clusters, or
/// one dispute in a round.
constexpr double kOwnDoubt = 0.3;
constexpr double kPivot = 0.25;
constexpr double kUnmet = 0.45;
constexpr double kUnmetApart = 0.6;
constexpr double kCheck = 1.5;
constexpr double kReuse = 0.1;
constexpr double kCrowd = 0.03;
constexpr double kRepeat = 0.1;
/// Under this many rows, the search starts over whenever the answers have doubled.
constexpr std::size_t kSmallTable = 5000;
/// The clusters are settled once they have agreed this well through so many answers.
constexpr double kSettledAgreement = 0.98;
constexpr std::size_t kSettledAnswers = 40;

/// A large table's model is kept until its points' labels agree less well with the search.
constexpr double kKeptAgreement = 0.99;

// An earlier clustering.
/// The nats that a hypothesis gains by agreeing with it, and what that agreement counts beside the
/// expected agreement with the truth.
constexpr double kEarlierNats = 4;
constexpr double kEarlierShare = 0.5;

// The predictor.

/// See `distill`.
constexpr double kBlobAgreement = 0.95;
/// See `calibrate`: the answers and the candidates count alike with this many answers.
constexpr double kCalibrationAnswers = 30;

/// Prototypes must get this much more right than a simpler predictor.
constexpr double kPrototypeMargin = 0.003;
/// The weight of a paired point's fitted label beside its left-out one. Without: tables, 300 pairs,
/// -.007.
constexpr double kInSample = 0.5;

}  // namespace kwise::tuning
