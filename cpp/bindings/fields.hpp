#pragma once

// The fields by which structs cross into Python. Pickles and saved files hold these names, so those
// of the results and models are a file format.

#include "kwise/kwise.hpp"

namespace kwise::bindings {

void fields(auto& field, Scaling& s) {
  field("shift", s.shift);
  field("scale", s.scale);
  field("unit", s.unit);
}

void fields(auto& field, Coupling& c) {
  field("degree", c.degree);
  field("matrix", c.matrix);
  field("scaling", c.scaling);
  field("units", c.units);
  field("means", c.means);
  field("coefficients", c.coefficients);
}

void fields(auto& field, Classifier& c) {
  field("features.anchors", c.features.anchors);
  field("features.bends", c.features.bends);
  field("features.means", c.features.means);
  field("features.scales", c.features.scales);
  field("features.axes", c.features.axes);
  field("mixture.means", c.mixture.means);
  field("mixture.whiteners", c.mixture.whiteners);
  field("mixture.log_weights", c.mixture.log_weights);
  field("mixture.clusters", c.mixture.clusters);
  field("mixture.sharpness", c.mixture.sharpness);
  field("subspace.components", c.subspace.components);
  field("subspace.eigenvalues", c.subspace.eigenvalues);
}

void fields(auto& field, Model& m) {
  field("classifier", m.classifier);
  field("coupling", m.coupling);
  field("scaling", m.scaling);
  field("centers", m.centers);
  field("weights", m.weights);
  field("anchors", m.anchors);
  field("anchor_labels", m.anchor_labels);
  field("reach", m.reach);
  field("variance", m.variance);
  field("max_components", m.max_components);
}

void fields(auto& field, Pairs& p) {
  field("must_link", p.must_link);
  field("cannot_link", p.cannot_link);
}

void fields(auto& field, Clustering& c) {
  field("labels", c.labels);
  field("model", c.model);
  field("centers", c.centers);
  field("sizes", c.sizes);
  field("typical_rows", c.typical_rows);
  field("spreads", c.spreads);
  field("inertia", c.inertia);
  field("n_iter", c.n_iter);
  field("converged", c.converged);
  field("alpha", c.alpha);
  field("beta", c.beta);
  field("candidates", c.candidates);
  field("range_too_short", c.range_too_short);
  field("scored_rows", c.scored_rows);
  field("pairs", c.pairs);
  field("violated_pairs", c.violated_pairs);
  field("pair_error_rate", c.pair_error_rate);
  field("contradictions", c.contradictions);
}

void fields(auto& field, Binning& b) {
  field("profile", b.profile);
  field("edges", b.edges);
  field("scale", b.scale);
  field("n_items", b.n_items);
}

void fields(auto& field, KLModel& m) {
  field("binning", m.binning);
  field("profiles", m.profiles);
  field("duplicates", m.duplicates);
}

void fields(auto& field, KLClustering& c) {
  field("labels", c.labels);
  field("model", c.model);
  field("sizes", c.sizes);
  field("linkage_matrix", c.linkage_matrix);
  field("leaves", c.leaves);
  field("grouped", c.grouped);
  field("n_duplicates", c.n_duplicates);
  field("duplicates", c.duplicates);
}

void fields(auto& field, FixedLabels& f) {
  field("rows", f.rows);
  field("labels", f.labels);
}

void fields(auto& field, BlockedClustering& c) {
  fields(field, static_cast<Clustering&>(c));
  field("fixed", c.fixed);
}

void fields(auto& field, ColumnSummary& c) {
  field("weight", c.weight);
  field("minimum", c.minimum);
  field("maximum", c.maximum);
  field("mean", c.mean);
  field("spread", c.spread);
  field("scalar", c.scalar);
}

void fields(auto& field, StepRequest& r) {
  field("scaling", r.scaling);
  field("anchors", r.anchors);
  field("classifier", r.classifier);
  field("fixed", r.fixed);
  field("costliest", r.costliest);
  field("measure_rows", r.measure_rows);
}

void fields(auto& field, StepSums& s) {
  field("offsets", s.offsets);
  field("weights", s.weights);
  field("counts", s.counts);
  field("fingerprint", s.fingerprint);
  field("costliest", s.costliest);
  field("costs.sums", s.costs.sums);
  field("costs.sizes", s.costs.sizes);
  field("costs.nearest_rows", s.costs.nearest_rows);
  field("costs.nearest_squares", s.costs.nearest_squares);
  field("costs.sample_squares", s.costs.sample_squares);
  field("costs.sample_labels", s.costs.sample_labels);
}

}  // namespace kwise::bindings
