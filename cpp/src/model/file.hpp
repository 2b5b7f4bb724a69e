#pragma once

// A record as a CBOR file (RFC 8949); see docs/format.md.

#include <filesystem>

#include "data/record.hpp"

namespace kwise {

/// Writes beside the target and then renames, so that a crash leaves the old file whole.
void write_file(const Record& record, const std::filesystem::path& path);

/// Throws `InvalidInput` if the file is foreign, damaged or of another format version.
Record read_file(const std::filesystem::path& path);

}  // namespace kwise
