#pragma once

// Named, typed arrays: the form in which results are saved, pickled, sent to other processes and
// handed to Python. A type lists its fields once, in a function `fields(visitor, object)`, which
// both a `Writer` and a `Reader` can run.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/scaling.hpp"

namespace kwise {

struct Field {
  static constexpr std::string_view kText = "text";

  /// NumPy's name for the cells' type, such as "<f8"; or `kText` for one UTF-8 string.
  std::string type;
  /// Empty for a single value.
  std::vector<std::size_t> shape;
  std::span<const std::byte> bytes;
  /// Keeps the bytes alive. Null if they are borrowed.
  std::shared_ptr<const void> owner;

  /// Whether the shape's cells take up the bytes exactly.
  [[nodiscard]] bool is_filled_by(std::size_t cell_size) const;
};

using Record = std::map<std::string, Field, std::less<>>;

/// `T` or `const T`.
template <class Object, class T>
concept MaybeConst = std::same_as<std::remove_const_t<Object>, T>;

/// Throws `InvalidInput`, which names the part of a model, unless that part is sound.
void require_part(bool sound, std::string_view name);

template <class T>
std::string type_name() {
  const char kind = std::is_same_v<T, bool>       ? 'b'
                    : std::is_floating_point_v<T> ? 'f'
                    : std::is_signed_v<T>         ? 'i'
                                                  : 'u';
  return {sizeof(T) == 1 ? '|' : '<', kind, static_cast<char>('0' + sizeof(T))};
}

/// Adds fields to a record. Arrays are not copied: they stay where they are, kept by `owner`.
class Writer {
 public:
  explicit Writer(Record& record, std::shared_ptr<const void> owner = {}, std::string prefix = "")
      : record_(&record), owner_(std::move(owner)), prefix_(std::move(prefix)) {}

  /// The fields whose names begin with "name.".
  [[nodiscard]] Writer part(std::string_view name) const;
  /// Fields that a reader may do without are written like any other.
  [[nodiscard]] Writer optional() const { return *this; }

  template <class T>
    requires std::is_arithmetic_v<T>
  void operator()(std::string_view name, T value) const {
    const auto kept = std::make_shared<const T>(value);
    put(name, {type_name<T>(), {}, std::as_bytes(std::span(kept.get(), 1)), kept});
  }

  template <class T>
  void operator()(std::string_view name, const std::vector<T>& values) const {
    put(name, {type_name<T>(), {values.size()}, std::as_bytes(std::span(values)), owner_});
  }

  void operator()(std::string_view name, const Matrix& matrix) const;
  void operator()(std::string_view name, std::string_view text) const;

  /// An array that was made for the record, and so is kept by it.
  template <class T>
  void own(std::string_view name, std::vector<T> values,
           std::vector<std::size_t> shape = {}) const {
    if (shape.empty()) shape = {values.size()};
    const auto kept = std::make_shared<const std::vector<T>>(std::move(values));
    put(name, {type_name<T>(), std::move(shape), std::as_bytes(std::span(*kept)), kept});
  }

  /// An enumerator, as the name at its position.
  template <class Enum, std::size_t N>
  void choice(std::string_view name, Enum value,
              const std::array<std::string_view, N>& names) const {
    (*this)(name, names.at(static_cast<std::size_t>(value)));
  }

 private:
  void put(std::string_view name, Field field) const;

  Record* record_;
  std::shared_ptr<const void> owner_;
  std::string prefix_;
};

/// Reads fields from a record, which is not trusted. Fields that nobody asks for are ignored.
class Reader {
 public:
  explicit Reader(const Record& record, std::string prefix = "", bool optional = false)
      : record_(&record), prefix_(std::move(prefix)), optional_(optional) {}

  [[nodiscard]] Reader part(std::string_view name) const;
  /// Under this reader, a field that is absent leaves its value as it is.
  [[nodiscard]] Reader optional() const { return Reader(*record_, prefix_, true); }
  [[nodiscard]] bool has(std::string_view name) const;
  /// `require_part` for one of this reader's fields.
  void require(bool sound, std::string_view name) const;

  template <class T>
    requires std::is_arithmetic_v<T>
  void operator()(std::string_view name, T& value) const {
    if (const Field* field = find(name, 0)) value = numbers<T>(*field, name)[0];
  }

  /// With `cols`, the field is a table with that many columns.
  template <class T>
  void operator()(std::string_view name, std::vector<T>& values, std::size_t cols = 0) const {
    if (const Field* field = find(name, cols == 0 ? 1 : 2)) {
      require(cols == 0 || field->shape[1] == cols, name);
      values = numbers<T>(*field, name);
    }
  }

  void operator()(std::string_view name, Matrix& matrix) const;
  void operator()(std::string_view name, std::string& text) const;

  template <class Enum, std::size_t N>
  void choice(std::string_view name, Enum& value,
              const std::array<std::string_view, N>& names) const {
    std::string text(names.at(static_cast<std::size_t>(value)));
    (*this)(name, text);
    const auto found = std::ranges::find(names, text);
    require(found != names.end(), name);
    value = static_cast<Enum>(found - names.begin());
  }

  template <class T>
  [[nodiscard]] T get(std::string_view name) const {
    T value{};
    (*this)(name, value);
    return value;
  }

 private:
  /// Null only if an optional field is absent.
  [[nodiscard]] const Field* find(std::string_view name, std::size_t dimensions) const;
  /// Any type of number converts, if no value changes.
  template <class T>
  [[nodiscard]] std::vector<T> numbers(const Field& field, std::string_view name) const;

  const Record* record_;
  std::string prefix_;
  bool optional_;
};

void fields(const auto& field, MaybeConst<Scaling> auto& scaling) {
  field("shift", scaling.shift);
  field("scale", scaling.scale);
  field("unit", scaling.unit);
}

}  // namespace kwise
