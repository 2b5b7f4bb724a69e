#pragma once

// Exact, double-precision loops over a block of rows. A null `weights` means that all are 1.

#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/padded.hpp"
#include "kwise/matrix.hpp"

namespace kwise::kernels {

/// Which rows to read: first + ids[0], first + ids[1], ..., or consecutive ones if `ids` is null.
struct Selection {
  std::size_t first = 0;
  const std::size_t* ids = nullptr;
  std::size_t count = 0;

  std::size_t operator[](std::size_t i) const { return first + (ids != nullptr ? ids[i] : i); }
  [[nodiscard]] Selection slice(std::size_t from, std::size_t n) const {
    return ids != nullptr ? Selection{first, ids + from, n} : Selection{first + from, nullptr, n};
  }
};

/// Writes (x - shift) * scale for the chosen rows, as padded rows. `shift` and `scale` are padded.
void load_rows(const MatrixView& x, Selection rows, const double* shift, const double* scale,
               double* out);

/// Updates four padded rows: each column's minimum and maximum, and its weighted sums of
/// (x - pivot) and of its square.
void scan_columns(Block rows, const double* weights, const double* pivot, double* summary);

/// sums[label] += sign * weight * (row - centers[label]). `sums` has the shape of `centers`.
void add_offsets(Block rows, const Label* labels, const double* weights, double sign, Block centers,
                 double* sums);

/// out[i] = the squared distance between row i and centers[labels[i]].
void own_distances(Block rows, const Label* labels, Block centers, double* out);

/// A row of a block and a centre.
struct Meeting {
  std::uint32_t row;
  Label center;
};

/// out[i] = the squared distance between the row and the centre of meetings[i].
void meeting_distances(Block rows, Block centers, std::span<const Meeting> meetings, double* out);

/// Each row's nearest centre, the first on a tie. Returns false if some distance is not finite.
bool nearest_exactly(Block rows, Block centers, Label* labels);

/// out[i * centers.rows + j] = the squared distance between row i and centre j.
void all_distances(Block rows, Block centers, double* out);

}  // namespace kwise::kernels
