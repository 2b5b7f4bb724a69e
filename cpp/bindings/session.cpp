#include "state.hpp"

namespace kwise::bindings {
namespace {

template <class Rows>
Session open_session(const Rows& x, const Pairs& pairs, const ClusterOptions& options,
                     const RunOptions& run) {
  return std::move(*released([&] { return std::make_unique<Session>(x, pairs, options, run); }));
}

}  // namespace

void bind_session(py::module_& module) {
  py::class_<Session>(module, "Session")
      .def(py::init(&open_session<MatrixView>), py::keep_alive<1, 2>())
      .def(py::init(&open_session<SparseView>), py::keep_alive<1, 2>())
      .def("ask",
           [](Session& self, std::size_t count, const RunOptions& run) {
             return to_array(released([&] { return self.ask(count, run); }));
           })
      .def("tell",
           [](Session& self, std::size_t a, std::size_t b, std::optional<bool> same) {
             self.tell({a, b}, !same   ? Verdict::unknown
                               : *same ? Verdict::same
                                       : Verdict::different);
           })
      .def("undo", [](Session& self) { self.undo(); })
      .def("result",
           [](Session& self, const RunOptions& run) {
             return state_of(released([&] { return self.result(run); }));
           })
      .def("keep_numbers",
           [](Session& self, const Array<std::size_t>& rows, const Array<Label>& labels) {
             self.keep_numbers({as_vector(rows), as_vector(labels)});
           })
      .def("progress", [](Session& self, const RunOptions& run) {
        return released([&] { return self.progress(run); });
      });
}

}  // namespace kwise::bindings
