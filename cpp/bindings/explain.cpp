#include "state.hpp"

namespace kwise::bindings {
namespace {

py::object to_tuple(const std::optional<Trait>& trait) {
  return trait ? py::make_tuple(trait->column, trait->code, trait->effect) : py::object(py::none());
}

template <class Rows>
void bind_checks(py::class_<Clustering>& result) {
  result.def("stability", [](Clustering self, const Array<Label>& labels, const Pairs& pairs,
                             const Rows& x, const ClusterOptions& options, std::size_t n_refits,
                             const RunOptions& run) {
    self.labels = as_vector(labels);
    self.pairs = pairs;
    return to_array(released([&] { return stability(self, x, options, n_refits, run); }));
  });
  result.def("drift", [](const Clustering& self, const Rows& x, const RunOptions& run) {
    const Drift found = released([&] { return drift(self, x, run); });
    py::list columns;
    for (const auto& [column, size, what, value, before, after] : found.columns)
      columns.append(py::make_tuple(column, size, static_cast<int>(what), value, before, after));
    return py::make_tuple(found.drifted, to_array(found.old_shares), to_array(found.new_shares),
                          found.clusters, found.old_outlier_share, found.outlier_share,
                          found.has_more_outliers, columns);
  });
}

void bind_result(py::module_& module) {
  py::class_<Clustering> result(module, "Clustering");
  result.def(py::init([](const py::dict& state) { return from_state<Clustering>(state); }));
  result.def("feature_importance", [](const Clustering& self) {
    FeatureImportance found = feature_importance(self);
    return py::make_tuple(to_array(std::move(found.overall)),
                          to_array(std::move(found.per_cluster)));
  });
  result.def("portraits", [](const Clustering& self, const RunOptions& run) {
    py::list all;
    for (const Portrait& portrait : released([&] { return portraits(self, run); })) {
      py::list traits;
      for (const Trait& trait : portrait.traits) traits.append(to_tuple(trait));
      all.append(py::make_tuple(traits, portrait.neighbor, to_tuple(portrait.contrast)));
    }
    return all;
  });
  bind_checks<MatrixView>(result);
  bind_checks<SparseView>(result);
}

void bind_rules(py::module_& module) {
  module.def("rules", [](const MatrixView& x, const Array<Label>& labels, std::size_t k,
                         std::size_t max_conditions, const Array<std::uint8_t>& kinds,
                         const Array<double>& weights, const Array<double>& units,
                         const RunOptions& run) {
    const RuleOptions options{max_conditions, as_columns(kinds, weights), as_vector(units)};
    py::list all;
    for (const Rule& rule : released([&] { return rules(x, as_span(labels), k, options, run); })) {
      py::list conditions;
      for (const auto& [column, low, high, codes, negated, missing] : rule.conditions)
        conditions.append(py::make_tuple(column, low, high, codes, negated, missing));
      all.append(py::make_tuple(conditions, rule.precision, rule.recall));
    }
    return all;
  });
  using Fields = std::tuple<std::size_t, double, double, std::vector<double>, bool, bool>;
  module.def("matches", [](const std::vector<Fields>& conditions, const MatrixView& x) {
    Rule rule;
    for (const auto& [column, low, high, codes, negated, missing] : conditions)
      rule.conditions.push_back({column, low, high, codes, negated, missing});
    return to_array(released([&] { return matches(rule, x); }));
  });
}

}  // namespace

void bind_explain(py::module_& module) {
  bind_result(module);
  bind_rules(module);
  module.def("describe", [](const MatrixView& x, const Array<Label>& labels, std::size_t k,
                            bool is_category, const RunOptions& run) {
    const std::vector columns(x.cols,
                              Column{is_category ? ColumnKind::category : ColumnKind::number});
    Description found = released([&] { return describe(x, as_span(labels), k, columns, run); });
    py::list categories;
    for (LevelCounts& levels : found.categories)
      categories.append(py::make_tuple(to_array(levels.codes), to_array(std::move(levels.counts))));
    return py::make_tuple(to_array(found.ranges.low), to_array(found.ranges.median),
                          to_array(found.ranges.high), to_array(found.means), categories);
  });
  module.def("distinctive_terms", [](const SparseView& x, const Array<Label>& labels, std::size_t k,
                                     std::size_t count, const RunOptions& run) {
    py::list all;
    for (const Terms& found :
         released([&] { return distinctive_terms(x, as_span(labels), k, count, run); })) {
      all.append(py::make_tuple(to_list(found.terms), found.typical_rows));
    }
    return all;
  });
  module.def("lineage", [](const Array<Label>& previous, const Array<std::size_t>& sizes,
                           const Array<Label>& labels, std::size_t k) {
    py::list all;
    for (const auto& [fate, before, after, overlap] :
         lineage(as_span(previous), as_span(sizes), as_span(labels), k))
      all.append(py::make_tuple(static_cast<int>(fate), before, after, overlap));
    return all;
  });
}

}  // namespace kwise::bindings
