#include "state.hpp"

#include <pybind11/stl/filesystem.h>

#include <cstring>

#include "model/file.hpp"
#include "runtime/require.hpp"

namespace kwise::bindings {
namespace {

template <class T>
py::object scalar_of(const Field& field) {
  T value{};
  require_part(field.bytes.size() == sizeof(T), field.type);
  std::memcpy(&value, field.bytes.data(), sizeof(T));
  return py::cast(value);
}

py::object to_python(const Field& field) {
  if (field.type == Field::kText)
    return py::str(reinterpret_cast<const char*>(field.bytes.data()), field.bytes.size());
  if (field.shape.empty()) {
    if (field.type == "<f8") return scalar_of<double>(field);
    if (field.type == "<i8") return scalar_of<std::int64_t>(field);
    if (field.type == "<u8") return scalar_of<std::uint64_t>(field);
    if (field.type == "|b1") return py::bool_(scalar_of<std::uint8_t>(field));
  }
  // Objects and structures could hold pointers, so only plain cells may come from a file.
  const py::dtype type(field.type);
  require_part(std::string_view("biufcmMSU").find(type.kind()) != std::string_view::npos &&
                   field.is_filled_by(static_cast<std::size_t>(type.itemsize())),
               field.type);
  using Owner = std::shared_ptr<const void>;
  const py::capsule keeper(new Owner(field.owner),
                           [](void* owner) { delete static_cast<Owner*>(owner); });
  return py::array(type, field.shape, field.bytes.data(), keeper);
}

/// A result's state, checked, and with the defaults of what its report lacks.
py::dict checked_state(const py::dict& state) {
  const auto kind = state["kind"].cast<std::string>();
  if (kind == "Clustering") return state_of(from_state<Clustering>(state));
  if (kind == "KLClustering") return state_of(from_state<KLClustering>(state));
  return state_of(from_state<Coupling>(state));
}

void translate_file_error(std::exception_ptr error) {
  try {
    if (error) std::rethrow_exception(std::move(error));
  } catch (const std::filesystem::filesystem_error& failed) {
    const std::error_condition cause = failed.code().default_error_condition();
    py::set_error(PyExc_OSError, py::make_tuple(cause.value(), cause.message(),
                                                py::str(py::cast(failed.path1()))));
  }
}

}  // namespace

py::dict to_state(const Record& record) {
  py::dict state;
  for (const auto& [name, field] : record) state[name.c_str()] = to_python(field);
  return state;
}

Record to_record(const py::dict& state, std::string_view prefix) {
  Record record;
  for (const auto& [key, value] : state) {
    const auto name = key.cast<std::string>();
    if (!name.starts_with(prefix)) continue;
    if (py::isinstance<py::str>(value)) {
      const Writer field(record);
      field(name, value.cast<std::string>());
      continue;
    }
    const auto array =
        std::make_shared<const py::array>(py::array::ensure(value, py::array::c_style));
    require_part(static_cast<bool>(*array), name);
    record[name] = {
        array->dtype().attr("str").cast<std::string>(),
        {array->shape(), array->shape() + array->ndim()},
        {static_cast<const std::byte*>(array->data()), static_cast<std::size_t>(array->nbytes())},
        array};
  }
  return record;
}

void bind_state(py::module_& module) {
  py::register_local_exception_translator(translate_file_error);
  module.attr("format_version") = kFormatVersion;
  module.def("checked_state", &checked_state);
  module.def("write_file", [](const py::dict& state, const std::filesystem::path& path) {
    const Record record = to_record(state);
    released([&] { write_file(record, path); });
  });
  module.def("read_file", [](const std::filesystem::path& path) {
    return to_state(released([&] { return read_file(path); }));
  });
}

}  // namespace kwise::bindings
