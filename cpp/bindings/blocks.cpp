#include "state.hpp"

namespace kwise::bindings {
namespace {

BlockSource block_source(std::size_t rows, const py::dict& columns, py::handle gather,
                         py::handle step) {
  return {rows, from_state<ColumnSummary>(columns),
          [gather](const std::vector<std::size_t>& positions, std::vector<double>& weights) {
            const py::gil_scoped_acquire gil;
            const py::tuple found = gather(to_array(positions));
            weights = as_vector(found[1].cast<Array<double>>());
            return as_matrix(found[0].cast<Array<double>>());
          },
          [step](const StepRequest& request) {
            const py::gil_scoped_acquire gil;
            return from_state<StepSums>(step(state_of(request)));
          }};
}

}  // namespace

void bind_blocks(py::module_& module) {
  module.def("summarize_block", [](const MatrixView& block, const Array<double>& weights,
                                   bool allow_missing, const RunOptions& run) {
    const std::span<const double> span = as_span(weights);
    return state_of(released([&] { return summarize_block(block, span, allow_missing, run); }));
  });
  module.def("merge_summaries", [](const py::dict& first, const py::dict& second) {
    auto total = from_state<ColumnSummary>(first);
    merge(total, from_state<ColumnSummary>(second));
    return state_of(std::move(total));
  });
  module.def("block_step", [](const MatrixView& block, std::size_t first_row, const py::dict& state,
                              const Array<double>& weights, const RunOptions& run) {
    const auto request = from_state<StepRequest>(state);
    const std::span<const double> span = as_span(weights);
    return state_of(released([&] { return block_step(block, first_row, request, span, run); }));
  });
  module.def("merge_sums",
             [](const py::dict& request, const py::dict& first, const py::dict& second) {
               auto total = from_state<StepSums>(first);
               merge(total, from_state<StepSums>(second), from_state<StepRequest>(request));
               return state_of(std::move(total));
             });

  py::class_<BlockSource>(module, "BlockSource")
      .def(py::init(&block_source), py::keep_alive<1, 4>(), py::keep_alive<1, 5>());
  module.def("blocked_subkmeans", [](const BlockSource& x, std::size_t k,
                                     const SubKMeansOptions& options, const RunOptions& run) {
    return state_of(released([&] { return subkmeans(x, k, options, run); }));
  });
  module.def("blocked_cswkm", [](const BlockSource& x, const Pairs& pairs,
                                 const CSWKMOptions& options, const RunOptions& run) {
    return state_of(released([&] { return cswkm(x, pairs, options, run); }));
  });
  module.def("blocked_cluster", [](const BlockSource& x, const Pairs& pairs,
                                   const ClusterOptions& options, const RunOptions& run) {
    return state_of(released([&] { return cluster(x, pairs, options, run); }));
  });
}

}  // namespace kwise::bindings
