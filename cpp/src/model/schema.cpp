#include "model/schema.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <utility>

#include "data/checks.hpp"
#include "data/labels.hpp"
#include "data/shapes.hpp"
#include "graph/linkage.hpp"
#include "model/parts.hpp"
#include "preprocess/coupling.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

using namespace std::string_view_literals;
constexpr std::array kProfiles{"values"sv, "items"sv, "item_counts"sv, "item_ratings"sv};
constexpr std::array kDuplicates{"refuse"sv, "last"sv, "sum"sv, "mean"sv, "automatic"sv};

void write_kind(const Writer& field, std::string_view kind) {
  field("format", kFormatVersion);
  field("kind", kind);
}

void require_kind(const Reader& field, std::string_view kind) {
  const auto found = field.get<std::string>("kind");
  require(found == kind, "The file holds a ", found, ", not a ", kind, ".");
}

bool all_below(const std::vector<std::size_t>& values, std::size_t bound) {
  return std::ranges::all_of(values, [&](std::size_t value) { return value < bound; });
}

void write_pairs(const Writer& field, const Pairs& pairs) {
  for (const auto& [name, list] :
       {std::pair("must_link", &pairs.must_link), {"cannot_link", &pairs.cannot_link}}) {
    std::vector<std::size_t> ends;
    for (const Pair pair : *list) ends.insert(ends.end(), {pair.first, pair.second});
    field.own(name, std::move(ends), {list->size(), 2});
  }
}

Pairs read_pairs(const Reader& field, std::size_t rows) {
  const auto read_list = [&](const char* name) {
    std::vector<std::size_t> ends;
    field(name, ends, 2);
    field.require(all_below(ends, rows), name);
    std::vector<Pair> list(ends.size() / 2);
    for (std::size_t i = 0; i < list.size(); ++i) list[i] = {ends[2 * i], ends[(2 * i) + 1]};
    return list;
  };
  return {read_list("must_link"), read_list("cannot_link")};
}

void write_candidates(const Writer& field, const std::vector<Candidate>& candidates) {
  const auto column = [&](auto member) {
    std::vector<std::remove_cvref_t<decltype(Candidate().*member)>> values;
    values.reserve(candidates.size());
    for (const Candidate& candidate : candidates) values.push_back(candidate.*member);
    return values;
  };
  field.own("k", column(&Candidate::k));
  field.own("score", column(&Candidate::score));
  field.own("error", column(&Candidate::error));
  std::string lines;
  for (const Candidate& candidate : candidates) lines += candidate.refused + '\n';
  field("refused", lines);
}

std::vector<Candidate> read_candidates(const Reader& field) {
  const auto k = field.get<std::vector<std::size_t>>("k");
  const auto score = field.get<std::vector<double>>("score");
  const auto error = field.get<std::vector<double>>("error");
  field.require(score.size() == k.size() && error.size() == k.size(), "score");
  std::istringstream lines(field.get<std::string>("refused"));
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < k.size(); ++i) {
    std::getline(lines, candidates.emplace_back(Candidate{k[i], score[i], error[i]}).refused);
  }
  return candidates;
}

using Chains = std::vector<std::vector<std::size_t>>;

void write_chains(const Writer& field, const Chains& chains) {
  std::vector<std::size_t> rows;
  std::vector<std::size_t> ends;
  for (const auto& chain : chains) {
    append(rows, chain);
    ends.push_back(rows.size());
  }
  field.own("rows", std::move(rows));
  field.own("ends", std::move(ends));
}

Chains read_chains(const Reader& field, std::size_t n) {
  const auto rows = field.get<std::vector<std::size_t>>("rows");
  field.require(all_below(rows, n), "rows");
  Chains chains;
  std::size_t begin = 0;
  for (const std::size_t end : field.get<std::vector<std::size_t>>("ends")) {
    field.require(begin < end && end <= rows.size(), "ends");
    chains.emplace_back(rows.data() + std::exchange(begin, end), rows.data() + end);
  }
  return chains;
}

void fields(const auto& field, const auto& report, MaybeConst<Clustering> auto& result) {
  field("method", result.method);
  field("labels", result.labels);
  field("sizes", result.sizes);
  field("typical_rows", result.typical_rows);
  report("linkage_matrix", result.linkage_matrix);
  report("leaves", result.leaves);
  report("inertia", result.inertia);
  report("n_iter", result.n_iter);
  report("converged", result.converged);
  report("alpha", result.alpha);
  report("beta", result.beta);
  report("range_too_short", result.range_too_short);
  report("scored_rows", result.scored_rows);
  report("pair_error_rate", result.pair_error_rate);
}

void fields(const auto& field, MaybeConst<LevelCounts> auto& category) {
  field("column", category.column);
  field("codes", category.codes);
  field("counts", category.counts);
}

void fields(const auto& field, MaybeConst<SparseMatrix> auto& matrix) {
  field("starts", matrix.starts);
  field("columns", matrix.columns);
  field("values", matrix.values);
}

void column_fields(const auto& field, MaybeConst<Clustering> auto& result) {
  field("centers", result.centers);
  field("weights", result.weights);
  field("spreads", result.spreads);
}

void sample_fields(const auto& field, MaybeConst<Clustering> auto& result) {
  field("ranges.low", result.ranges.low);
  field("ranges.median", result.ranges.median);
  field("ranges.high", result.ranges.high);
  field("baseline.rows", result.baseline.rows);
  field("baseline.edges", result.baseline.edges);
  field("baseline.shares", result.baseline.shares);
  field("baseline.outlier_share", result.baseline.outlier_share);
}

void read_sample(const Reader& field, Clustering& result) {
  sample_fields(field.optional(), result);
  const auto& [low, median, high] = result.ranges;
  const std::size_t d = result.spreads.size();
  for (const Matrix* part : {&low, &median, &high}) {
    field.require(median.empty() || (part->rows == result.weights.size() && part->cols == d),
                  "ranges");
  }
  const auto& [rows, edges, shares, outlier_share] = result.baseline;
  field.require(edges.empty() ? median.empty() : has_shape(edges, d, 9) && has_shape(shares, d, 9),
                "baseline");
}

void write_columns(const Writer& field, const Clustering& result) {
  column_fields(field, result);
  sample_fields(field, result);
  std::vector<int> ignored;
  ignored.reserve(result.ignored.size());
  for (const Ignored why : result.ignored) ignored.push_back(static_cast<int>(why));
  field.own("ignored", std::move(ignored));
  field("observed", result.observed);
  field("n_empty_rows", result.n_empty_rows);
  field("n_categories", result.categories.size());
  for (std::size_t c = 0; c < result.categories.size(); ++c)
    fields(field.part(concat("categories.", c)), result.categories[c]);
  if (result.sparse_centers.rows() > 0) fields(field.part("sparse_centers"), result.sparse_centers);
}

void read_columns(const Reader& field, Clustering& result) {
  column_fields(field, result);
  read_sample(field, result);
  const std::size_t k = result.weights.size();
  const std::size_t d = result.spreads.size();
  for (const unsigned why : field.optional().get<std::vector<unsigned>>("ignored")) {
    field.require(why <= static_cast<unsigned>(Ignored::id), "ignored");
    result.ignored.push_back(static_cast<Ignored>(why));
  }
  field.require(result.ignored.empty() || result.ignored.size() == d, "ignored");
  field.optional()("observed", result.observed);
  field.optional()("n_empty_rows", result.n_empty_rows);
  field.require(result.observed.rows == 0 || has_shape(result.observed, k, d), "observed");
  for (std::size_t c = 0; c < field.optional().get<std::size_t>("n_categories"); ++c) {
    LevelCounts& category = result.categories.emplace_back();
    fields(field.part(concat("categories.", c)), category);
    field.require(category.column < d && !category.codes.empty() &&
                      has_shape(category.counts, k, category.codes.size()),
                  "categories");
  }
  if (!field.has("sparse_centers.starts")) {
    field.require(result.centers.rows == k && result.centers.cols == d, "centers");
    return;
  }
  result.sparse_centers.cols = d;
  fields(field.part("sparse_centers"), result.sparse_centers);
  field.require(result.sparse_centers.starts.size() == k + 1, "sparse_centers");
  require_sparse(result.sparse_centers);
}

void fields(const auto& field, MaybeConst<KLModel> auto& model) {
  field.choice("profile", model.binning.profile, kProfiles);
  field("edges", model.binning.edges);
  field("scale", model.binning.scale);
  field("n_items", model.binning.n_items);
  field("profiles", model.profiles);
  field.choice("duplicates", model.duplicates, kDuplicates);
  const auto mixture = field.optional();
  mixture("log_weights", model.log_weights);
  mixture("concentration", model.concentration);
  mixture("tastes.log_lifts", model.tastes.log_lifts);
  mixture("tastes.log_normalizers", model.tastes.log_normalizers);
  mixture("tastes.opinions", model.tastes.opinions);
  mixture("tastes.center", model.tastes.center);
  mixture("tastes.spread", model.tastes.spread);
  mixture("tastes.noise", model.tastes.noise);
  mixture("tastes.generosity", model.tastes.generosity);
}

void fields(const auto& field, const auto& report, MaybeConst<KLClustering> auto& result) {
  fields(field.part("model"), result.model);
  field("labels", result.labels);
  field("sizes", result.sizes);
  field("linkage_matrix", result.linkage_matrix);
  field("leaves", result.leaves);
  report("supports", result.supports);
  report("grouped", result.grouped);
  report("n_duplicates", result.n_duplicates);
  report.choice("duplicates", result.duplicates, kDuplicates);
}

/// Labels may have been left out. If not, they must agree with the sizes.
void require_labels(const std::vector<Label>& labels, const std::vector<std::size_t>& sizes,
                    std::size_t k) {
  const auto is_label = [&](Label label) { return label >= -1 && std::cmp_less(label, k); };
  require_part(std::ranges::all_of(labels, is_label), "labels");
  require_part(sizes.size() == k && all_below(sizes, std::size_t{1} << 48U) &&
                   (labels.empty() || label_sizes(labels, k) == sizes),
               "sizes");
}

}  // namespace

void write(const Writer& field, const Clustering& result) {
  write_kind(field, "Clustering");
  write(field.part("model"), result.model);
  const Writer report = field.part("report");
  fields(field, report, result);
  write_columns(field, result);
  write_candidates(report.part("candidates"), result.candidates);
  write_pairs(report.part("pairs"), result.pairs);
  write_pairs(report.part("violated_pairs"), result.violated_pairs);
  write_chains(report.part("contradictions"), result.contradictions);
}

void write(const Writer& field, const BlockedClustering& result) {
  write(field, static_cast<const Clustering&>(result));
  field("fixed.rows", result.fixed.rows);
  field("fixed.labels", result.fixed.labels);
}

void read(const Reader& field, Clustering& result) {
  require_kind(field, "Clustering");
  read(field.part("model"), result.model);
  const Reader report = field.part("report").optional();
  fields(field, report, result);
  const std::size_t k = result.model.n_clusters();
  const std::size_t d = result.model.n_columns();
  require_labels(result.labels, result.sizes, k);
  read_columns(field, result);
  const std::size_t n = std::max(
      result.labels.size(), static_cast<std::size_t>(sum_of(result.sizes)) + result.n_empty_rows);
  field.require(has_size(result.weights, k), "weights");
  field.require(result.spreads.size() == d, "spreads");
  field.require(result.typical_rows.size() == k && all_below(result.typical_rows, n),
                "typical_rows");
  field.require(result.leaves.empty() || result.leaves.size() == n, "report.leaves");
  if (!result.leaves.empty()) require_tree(result.linkage_matrix, result.leaves);
  result.candidates = read_candidates(report.part("candidates"));
  result.pairs = read_pairs(report.part("pairs"), n);
  result.violated_pairs = read_pairs(report.part("violated_pairs"), n);
  result.contradictions = read_chains(report.part("contradictions"), n);
}

void write(const Writer& field, const KLClustering& result) {
  write_kind(field, "KLClustering");
  fields(field, field.part("report"), result);
}

void read(const Reader& field, KLClustering& result) {
  require_kind(field, "KLClustering");
  fields(field, field.part("report").optional(), result);
  validate(result.model);
  require_labels(result.labels, result.sizes, result.model.profiles.rows);
  field.require(result.supports.empty() ||
                    has_shape(result.supports, result.sizes.size(), result.model.binning.n_items),
                "report.supports");
  field.require(result.leaves.size() == result.labels.size(), "leaves");
  require_tree(result.linkage_matrix, result.leaves);
}

void read(const Reader& field, KLModel& model) {
  fields(field, model);
  validate(model);
}

void write(const Writer& field, const Coupling& coupling) {
  write_kind(field, "Coupling");
  fields(field.part("model"), coupling);
}

void read(const Reader& field, Coupling& coupling) {
  require_kind(field, "Coupling");
  fields(field.part("model"), coupling);
  validate(coupling);
}

}  // namespace kwise
