#include "model/file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <random>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "kwise/io.hpp"
#include "model/schema.hpp"
#include "nlohmann/json.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Bytes = std::vector<std::uint8_t>;

/// CBOR for the start of an array of four items, the first of which is "kwise".
constexpr std::array<std::uint8_t, 7> kMagic = {0x84, 0x65, 'k', 'w', 'i', 's', 'e'};
constexpr std::size_t kChecksumSize = sizeof(std::uint64_t);

/// FNV-1a of a file's content, up to the checksum that ends it.
std::uint64_t checksum_of(const Bytes& content) {
  std::uint64_t hash = 0xcbf29ce484222325ULL;
  for (std::size_t i = 0; i + kChecksumSize < content.size(); ++i)
    hash = (hash ^ content[i]) * 0x100000001b3ULL;
  return hash;
}

Bytes encode(const Record& record) {
  Json all = Json::object();
  for (const auto& [name, field] : record) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(field.bytes.data());
    all[name] =
        Json::array({field.type, field.shape, Json::binary({first, first + field.bytes.size()})});
  }
  Json file = Json::array({"kwise", kFormatVersion});
  file.push_back(std::move(all));
  file.push_back(Json::binary(Bytes(kChecksumSize)));
  Bytes content = Json::to_cbor(file);
  const std::uint64_t checksum = checksum_of(content);
  std::memcpy(&content[content.size() - kChecksumSize], &checksum, kChecksumSize);
  return content;
}

/// Builds the record as the parser goes. It stops at any deeper nesting than the format has, on
/// which the recursive parser could exhaust the stack.
class Decoder : public nlohmann::json_sax<Json> {
 public:
  Record record;

  bool key(string_t& name) override {
    field_ = &(record[name] = {});
    return depth_ == kFields;
  }
  bool string(string_t& text) override {
    if (depth_ == kField && field_ != nullptr) field_->type = text;
    return true;
  }
  bool number_unsigned(number_unsigned_t length) override {
    if (depth_ == kShape && field_ != nullptr) field_->shape.push_back(length);
    return true;
  }
  bool binary(binary_t& bytes) override {
    if (depth_ != kField || field_ == nullptr) return true;
    const auto kept = std::make_shared<const Bytes>(std::move(bytes));
    field_->bytes = std::as_bytes(std::span(*kept));
    field_->owner = kept;
    return true;
  }
  bool start_array(std::size_t /*size*/) override { return ++depth_ <= kShape; }
  bool start_object(std::size_t /*size*/) override { return ++depth_ == kFields; }
  bool end_array() override { return depth_-- > 0; }
  bool end_object() override { return depth_-- > 0; }

  bool null() override { return false; }
  bool boolean(bool /*value*/) override { return false; }
  bool number_integer(number_integer_t /*value*/) override { return false; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  enum Depth : std::uint8_t { kFields = 2, kField, kShape };
  int depth_ = 0;
  Field* field_ = nullptr;
};

[[noreturn]] void fail(const char* what, const fs::path& path) {
  throw fs::filesystem_error(what, path, std::error_code(errno, std::generic_category()));
}

/// The content is on the disk when this returns. `like` lends its permissions, if it exists.
void write_new_file(const Bytes& content, const fs::path& path, const fs::path& like) {
#ifdef _WIN32
  std::FILE* opened = _wfopen(path.c_str(), L"wbx");
  const auto sync = [](std::FILE* file) { return _commit(_fileno(file)); };
#else
  std::FILE* opened = std::fopen(path.c_str(), "wbx");
  const auto sync = [](std::FILE* file) { return fsync(fileno(file)); };
#endif
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(opened, &std::fclose);
  if (!file) fail("Cannot save", like);
  if (fs::is_regular_file(like)) fs::permissions(path, fs::status(like).permissions());
  if (std::fwrite(content.data(), 1, content.size(), opened) != content.size() ||
      std::fflush(opened) != 0 || sync(opened) != 0) {
    fail("Cannot save", like);
  }
}

template <class Result>
void save_result(const Result& result, const fs::path& path) {
  Record record;
  write(Writer(record), result);
  Result check;
  read(Reader(record), check);  // A caller may have changed the struct; what is saved must load.
  write_file(record, path);
}

template <class Result>
Result load_result(const fs::path& path) {
  const Record record = read_file(path);
  Result result;
  read(Reader(record), result);
  return result;
}

}  // namespace

void write_file(const Record& record, const fs::path& path) {
  const Bytes content = encode(record);
  const fs::path target = fs::weakly_canonical(path);
  std::random_device entropy;
  const fs::path draft = target.parent_path() / concat(".kwise-", entropy(), entropy(), ".tmp");
  try {
    write_new_file(content, draft, target);
    fs::rename(draft, target);
  } catch (...) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

Record read_file(const fs::path& path) {
  const std::size_t size = fs::file_size(path);
  std::ifstream file(path, std::ios::binary);
  Bytes content;
  const auto read_up_to = [&](std::size_t end) {
    const std::size_t begin = content.size();
    content.resize(end);
    if (!file.read(reinterpret_cast<char*>(content.data() + begin),
                   static_cast<std::streamsize>(end - begin)))
      fail("Cannot read", path);
  };
  const auto require_sound = [&](bool sound, const char* cause) {
    require(sound, path.string(), " is not a kwise model, or is damaged: ", cause);
  };

  require_sound(size > kMagic.size() + kChecksumSize, "it is too short.");
  read_up_to(kMagic.size() + 1);
  require_sound(content[0] != 'P' || content[1] != 'K',
                "it is a zip file. If kwise 0.1 wrote it, load it in Python and save it again.");
  require_sound(std::equal(kMagic.begin(), kMagic.end(), content.begin()),
                "it has no kwise header.");
  const int version = content.back();
  require(version <= kFormatVersion, path.string(), " has format version ", version,
          ", from a newer kwise; this one reads up to version ", kFormatVersion,
          ". Upgrade kwise to open it.");
  read_up_to(size);
  std::uint64_t checksum = 0;
  std::memcpy(&checksum, &content[size - kChecksumSize], kChecksumSize);
  require_sound(checksum == checksum_of(content), "its checksum does not match.");
  Decoder decoder;
  require_sound(Json::sax_parse(content, &decoder, Json::input_format_t::cbor),
                "its fields cannot be read.");
  return std::move(decoder.record);
}

void save(const Clustering& result, const fs::path& path) { save_result(result, path); }
void save(const KLClustering& result, const fs::path& path) { save_result(result, path); }
void save(const Coupling& coupling, const fs::path& path) { save_result(coupling, path); }

Clustering load_clustering(const fs::path& path) { return load_result<Clustering>(path); }
KLClustering load_kl_clustering(const fs::path& path) { return load_result<KLClustering>(path); }
Coupling load_coupling(const fs::path& path) { return load_result<Coupling>(path); }

}  // namespace kwise
