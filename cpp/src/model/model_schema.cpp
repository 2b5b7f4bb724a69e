// A model's fields in a record. docs/format.md describes them.

#include <string>
#include <utility>

#include "data/shapes.hpp"
#include "model/parts.hpp"
#include "preprocess/steps.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

std::string transform_name(std::size_t i) { return "transforms." + std::to_string(i); }

void fields(const auto& field, MaybeConst<OutlierRule> auto& rule) {
  field("steps", rule.steps);
  field("centers", rule.centers);
  field("radii", rule.radii);
}

void fields(const auto& field, MaybeConst<Projection> auto& projection) {
  field("steps", projection.steps);
  field("unit", projection.unit);
  field("centers", projection.means.centers);
  field("weights", projection.means.weights);
  field("max_components", projection.max_components);
  if (!projection.subspace) return;
  field("components", projection.subspace->components);
  field("eigenvalues", projection.subspace->eigenvalues);
}

void fields(const auto& field, MaybeConst<Calibration> auto& calibration) {
  field("power", calibration.power);
  field("floor", calibration.floor);
}

}  // namespace

void write(const Writer& field, const Classifier& classifier) {
  field("n_transforms", classifier.transforms.size());
  for (std::size_t i = 0; i < classifier.transforms.size(); ++i)
    classifier.transforms[i]->write(field.part(transform_name(i)));
  classifier.predictor->write(field.part("predictor"));
}

void read(const Reader& field, Classifier& classifier) {
  classifier = {{}, read_predictor(field.part("predictor"))};
  const auto count = field.get<std::size_t>("n_transforms");
  for (std::size_t i = 0; i < count; ++i)
    classifier.transforms.push_back(read_transform(field.part(transform_name(i))));
  for (std::size_t i = 0; i < count; ++i)
    field.require(classifier.transforms[i]->outputs() == classifier.width(i + 1),
                  transform_name(i));
}

void write(const Writer& field, const Model& model) {
  write(field, model.parts().classifier);
  fields(field.part("outliers"), model.parts().outliers);
  fields(field.part("projection"), model.parts().projection);
  fields(field.part("calibration"), model.parts().calibration);
  if (model.parts().factors) model.parts().factors->write(field.part("factors"));
}

void read(const Reader& field, Model& model) {
  ModelParts parts;
  read(field, parts.classifier);
  fields(field.part("outliers"), parts.outliers);
  if (field.has("projection.components")) parts.projection.subspace.emplace();
  fields(field.part("projection"), parts.projection);
  fields(field.part("calibration").optional(), parts.calibration);
  if (field.has("factors.inputs"))
    parts.factors = std::make_shared<SparseFactors>(field.part("factors"));
  model = Model(std::move(parts));
  validate(model);
}

void validate(const Model& model) {
  const auto& [classifier, outliers, projection, factors, calibration] = model.parts();
  require_part(calibration.power > 0 && calibration.power <= 100 && calibration.floor >= 0 &&
                   calibration.floor < 1,
               "calibration");
  require_part(!factors || factors->outputs() == classifier.width(0), "factors");
  const std::size_t steps = classifier.transforms.size();
  require_part(
      outliers.steps <= steps && !outliers.radii.empty() &&
          has_size(outliers.radii, outliers.centers.rows) &&
          has_shape(outliers.centers, outliers.radii.size(), classifier.width(outliers.steps)),
      "outliers");
  const std::size_t k = model.n_clusters();
  const std::size_t d = classifier.width(projection.steps);
  const std::vector<double>& weights = projection.means.weights;
  require_part(projection.steps <= steps && projection.unit > 0 &&
                   has_shape(projection.means.centers, k, d) && has_size(weights, k) &&
                   weights[argmin(weights)] >= 0 && sum_of(weights) > 0,
               "projection");
  if (const auto& given = projection.subspace) {
    require_part(given->eigenvalues.size() <= d &&
                     has_shape(given->components, given->eigenvalues.size(), d),
                 "projection.components");
  }
}

}  // namespace kwise
