#include "data/record.hpp"

#include <bit>
#include <cstring>

#include "runtime/require.hpp"

namespace kwise {
namespace {

static_assert(std::endian::native == std::endian::little, "Fields hold little-endian numbers.");

/// Returns false unless the field holds `Stored` cells that `T` can hold.
template <class Stored, class T>
bool convert(const Field& field, std::string_view type, std::vector<T>& values) {
  if (field.type != type || !field.is_filled_by(sizeof(Stored))) return false;
  values.resize(field.bytes.size() / sizeof(Stored));
  for (std::size_t i = 0; i < values.size(); ++i) {
    Stored cell{};
    std::memcpy(&cell, &field.bytes[i * sizeof(Stored)], sizeof(Stored));
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
      if (!std::in_range<T>(cell)) return false;
    }
    values[i] = static_cast<T>(cell);
  }
  return true;
}

}  // namespace

bool Field::is_filled_by(std::size_t cell_size) const {
  if (std::ranges::find(shape, 0) != shape.end()) return bytes.empty();
  std::size_t left = bytes.size();  // Dividing cannot overflow, as a product could.
  for (const std::size_t length : shape) {
    if (left % length != 0) return false;
    left /= length;
  }
  return left == cell_size;
}

void require_part(bool sound, std::string_view name) {
  require(sound, "The model is damaged: '", name, "' has a wrong shape or value.");
}

Writer Writer::part(std::string_view name) const {
  return Writer(*record_, owner_, prefix_ + std::string(name) + '.');
}

void Writer::put(std::string_view name, Field field) const {
  record_->insert_or_assign(prefix_ + std::string(name), std::move(field));
}

void Writer::operator()(std::string_view name, const Matrix& matrix) const {
  put(name, {"<f8", {matrix.rows, matrix.cols}, std::as_bytes(std::span(matrix.values)), owner_});
}

void Writer::operator()(std::string_view name, std::string_view text) const {
  const auto kept = std::make_shared<const std::string>(text);
  put(name, {std::string(Field::kText), {}, std::as_bytes(std::span(*kept)), kept});
}

Reader Reader::part(std::string_view name) const {
  return Reader(*record_, prefix_ + std::string(name) + '.', optional_);
}

bool Reader::has(std::string_view name) const {
  return record_->contains(prefix_ + std::string(name));
}

void Reader::require(bool sound, std::string_view name) const {
  if (!sound) require_part(false, prefix_ + std::string(name));
}

const Field* Reader::find(std::string_view name, std::size_t dimensions) const {
  const auto found = record_->find(prefix_ + std::string(name));
  if (found == record_->end()) {
    kwise::require(optional_, "The model is damaged: '", prefix_, name, "' is missing.");
    return nullptr;
  }
  require(found->second.shape.size() == dimensions, name);
  return &found->second;
}

template <class T>
std::vector<T> Reader::numbers(const Field& field, std::string_view name) const {
  std::vector<T> values;
  if constexpr (std::is_floating_point_v<T>) {
    if (convert<double>(field, "<f8", values)) return values;
  }
  require(convert<std::int32_t>(field, "<i4", values) ||
              convert<std::uint32_t>(field, "<u4", values) ||
              convert<std::int64_t>(field, "<i8", values) ||
              convert<std::uint64_t>(field, "<u8", values) ||
              convert<std::uint8_t>(field, "|b1", values),
          name);
  return values;
}

// The fixed-width types are among these, but which they are differs between platforms.
template std::vector<bool> Reader::numbers(const Field&, std::string_view) const;
template std::vector<int> Reader::numbers(const Field&, std::string_view) const;
template std::vector<unsigned> Reader::numbers(const Field&, std::string_view) const;
template std::vector<long> Reader::numbers(const Field&, std::string_view) const;
template std::vector<long long> Reader::numbers(const Field&, std::string_view) const;
template std::vector<unsigned long> Reader::numbers(const Field&, std::string_view) const;
template std::vector<unsigned long long> Reader::numbers(const Field&, std::string_view) const;
template std::vector<double> Reader::numbers(const Field&, std::string_view) const;

void Reader::operator()(std::string_view name, Matrix& matrix) const {
  if (const Field* field = find(name, 2)) {
    matrix.values = numbers<double>(*field, name);
    matrix.rows = field->shape[0];
    matrix.cols = field->shape[1];
  }
}

void Reader::operator()(std::string_view name, std::string& text) const {
  if (const Field* field = find(name, 0)) {
    require(field->type == Field::kText, name);
    text.assign(reinterpret_cast<const char*>(field->bytes.data()), field->bytes.size());
  }
}

}  // namespace kwise
