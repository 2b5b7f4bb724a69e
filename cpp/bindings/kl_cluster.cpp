#include <cstdint>

#include "state.hpp"

namespace kwise::bindings {

void bind_kl_cluster(py::module_& module) {
  module.def("cops", [](const MatrixView& x, const RunOptions& run) {
    Cops found = released([&] { return cops(x, run); });
    return py::make_tuple(to_array(std::move(found.labels)), found.n_clusters,
                          to_array(std::move(found.quality)));
  });

  py::enum_<Duplicates>(module, "Duplicates")
      .value("refuse", Duplicates::refuse)
      .value("last", Duplicates::last)
      .value("sum", Duplicates::sum)
      .value("mean", Duplicates::mean)
      .value("automatic", Duplicates::automatic);
  py::enum_<Profile>(module, "Profile")
      .value("values", Profile::values)
      .value("items", Profile::items)
      .value("item_counts", Profile::item_counts)
      .value("item_ratings", Profile::item_ratings);
  py::enum_<Linkage>(module, "Linkage")
      .value("weighted", Linkage::weighted)
      .value("plain", Linkage::plain);
  py::class_<RatingLog>(module, "RatingLog")
      .def(py::init([](std::size_t n_rows, std::size_t n_items, const Array<std::uint32_t>& rows,
                       const Array<std::uint32_t>& items, const Array<double>& values,
                       Duplicates duplicates) {
             return RatingLog{n_rows,         n_items,         as_span(rows),
                              as_span(items), as_span(values), duplicates};
           }),
           py::arg(), py::arg(), py::arg().noconvert(), py::arg().noconvert(),
           py::arg().noconvert(), py::arg(), py::keep_alive<1, 4>(), py::keep_alive<1, 5>(),
           py::keep_alive<1, 6>());
  py::class_<KLClusterOptions>(module, "KLClusterOptions")
      .def(py::init<std::optional<std::size_t>, std::optional<double>, Profile, Linkage,
                    std::vector<double>, std::size_t, bool>());
  module.def("kl_cluster",
             [](const RatingLog& log, const KLClusterOptions& options, const RunOptions& run) {
               return state_of(released([&] { return kl_cluster(log, options, run); }));
             });
  module.def("cut", [](const Array<double>& linkage, const Array<Label>& leaves, std::size_t k) {
    return to_array(cut(as_matrix(linkage), as_span(leaves), k));
  });
  py::class_<KLModel>(module, "KLModel")
      .def(py::init([](const py::dict& state) { return from_state<KLModel>(state, "model."); }))
      .def("predict",
           [](const KLModel& model, const RatingLog& log, const RunOptions& run) {
             return to_array(released([&] { return predict(model, log, run); }));
           })
      .def("predict_proba", [](const KLModel& model, const RatingLog& log, const RunOptions& run) {
        return to_array(released([&] { return predict_proba(model, log, run); }));
      });
  module.def("top_items", [](const py::dict& state, std::size_t count) {
    py::list all;
    for (const auto& terms : top_items(from_state<KLClustering>(state), count))
      all.append(to_list(terms));
    return all;
  });
  module.attr("mean_rating") = LogTable::kMeanRating;
  using Reading = std::tuple<Profile, double, std::size_t, Duplicates>;
  module.def(
      "log_table", [](const RatingLog& log, std::optional<Reading> reading, const RunOptions& run) {
        LogTable like;
        if (reading)
          std::tie(like.binning.profile, like.binning.scale, like.binning.n_items,
                   like.duplicates) = *reading;
        auto [cells, binning, duplicates] =
            released([&] { return log_table(log, reading ? &like : nullptr, run); });
        return py::make_tuple(to_array(std::move(cells.starts)), to_array(std::move(cells.columns)),
                              to_array(std::move(cells.values)),
                              Reading{binning.profile, binning.scale, binning.n_items, duplicates});
      });
}

}  // namespace kwise::bindings
