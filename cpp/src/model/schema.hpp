#pragma once

// Results as records: format version 2, which docs/format.md describes.

#include <cstdint>

#include "data/record.hpp"
#include "kwise/blocks.hpp"
#include "kwise/clustering.hpp"
#include "kwise/coupling.hpp"
#include "kwise/kl_cluster.hpp"

namespace kwise {

constexpr std::int64_t kFormatVersion = 2;

/// The record shares the result's arrays, so the writer's owner must keep the result alive.
void write(const Writer& field, const Clustering& result);
void write(const Writer& field, const BlockedClustering& result);
void write(const Writer& field, const KLClustering& result);
void write(const Writer& field, const Coupling& coupling);

/// Each checks what it reads.
void read(const Reader& field, Clustering& result);
void read(const Reader& field, KLClustering& result);
void read(const Reader& field, KLModel& model);
void read(const Reader& field, Coupling& coupling);

}  // namespace kwise
