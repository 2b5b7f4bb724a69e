#include <array>
#include <string_view>

#include "methods/blocked/protocol.hpp"

namespace kwise {
namespace {

void fields(const auto& field, MaybeConst<ColumnSummary> auto& columns) {
  field("weight", columns.weight);
  field("observed", columns.observed);
  field("minimum", columns.minimum);
  field("maximum", columns.maximum);
  field("mean", columns.mean);
  field("spread", columns.spread);
  field.choice("scalar", columns.scalar, std::array<std::string_view, 2>{"float32", "float64"});
}

void fields(const auto& field, MaybeConst<StepRequest> auto& request) {
  fields(field.part("scaling"), request.scaling);
  field("centroids", request.centroids);
  field("costliest", request.costliest);
  field("measure_rows", request.measure_rows);
}

void fields(const auto& field, MaybeConst<FarRowSearch> auto& search) {
  fields(field.part("scaling"), search.scaling);
  field("fills", search.fills);
  field("centroids", search.centroids);
  field("count", search.count);
}

void fields(const auto& field, MaybeConst<DescribeRequest> auto& request) {
  field("fixed.rows", request.fixed.rows);
  field("fixed.labels", request.fixed.labels);
  fields(field.part("statistics"), request.statistics);
}

void fields(const auto& field, MaybeConst<StepSums> auto& sums) {
  field("offsets", sums.offsets);
  field("weights", sums.weights);
  field("counts", sums.counts);
  field("fingerprint", sums.fingerprint);
  field("costliest", sums.costliest);
  field("costs.sums", sums.costs.sums);
  field("costs.sizes", sums.costs.sizes);
  field("costs.nearest_rows", sums.costs.nearest_rows);
  field("costs.nearest_squares", sums.costs.nearest_squares);
  field("costs.sample_squares", sums.costs.sample_squares);
  field("costs.sample_labels", sums.costs.sample_labels);
  fields(field.part("statistics"), sums.statistics);
}

}  // namespace

void write(const Writer& field, const ColumnSummary& columns) { fields(field, columns); }
void read(const Reader& field, ColumnSummary& columns) { fields(field, columns); }
void write(const Writer& field, const StepSums& sums) { fields(field, sums); }
void read(const Reader& field, StepSums& sums) { fields(field, sums); }

void write(const Writer& field, const StepRequest& request) {
  fields(field, request);
  if (request.far_rows) fields(field.part("far_rows"), *request.far_rows);
  if (!request.describe) return;
  fields(field.part("describe"), *request.describe);
  write(field.part("classifier"), request.describe->classifier);
}

void read(const Reader& field, StepRequest& request) {
  fields(field, request);
  if (field.has("far_rows.count")) fields(field.part("far_rows"), request.far_rows.emplace());
  if (!field.has("classifier.n_transforms")) return;
  fields(field.part("describe"), request.describe.emplace());
  read(field.part("classifier"), request.describe->classifier);
}

}  // namespace kwise
