#pragma once

// The nearest-centre kernel. It screens 16-bit codes of the rows. The screen's error has a proven
// bound, and whatever the bound leaves open is handed back for an exact check.

#include <cstddef>
#include <span>
#include <vector>

#include "kernels/codes.hpp"

namespace kwise::kernels {

/// What the screen finds, with one entry per chosen row.
struct Nearest {
  Label* labels = nullptr;
  /// A lower bound on the distance to all other centres, less `upper`. May be null.
  float* slack = nullptr;
  /// An upper bound on the distance to the nearest centre. Only written with `slack`; may be null.
  float* upper = nullptr;

  [[nodiscard]] Nearest from(std::size_t i) const {
    return {labels + i, slack != nullptr ? slack + i : nullptr,
            upper != nullptr ? upper + i : nullptr};
  }
};

/// Finds each chosen row's nearest centre. Where the screen cannot tell, `doubts` receives (i,
/// centre) for each centre that may be the nearest, in order.
void screen(Codes rows, Selection chosen, Codes centers, std::size_t k, Nearest found,
            std::vector<Meeting>& doubts);

/// out[i] = a lower bound on the distance from the i-th chosen row to every centre.
void clearances(Codes rows, Selection chosen, Codes centers, std::size_t k, float* out);

/// For each centre j, out[j * out_stride + i] = min(caps[i], squared distance to the i-th chosen
/// row), within 2%. `doubts` receives the cells that the screen cannot give so closely.
void capped_distances(Codes rows, Selection chosen, Codes centers, std::size_t k, const float* caps,
                      float* out, std::size_t out_stride, std::vector<Meeting>& doubts);

/// Bounds on the squared distance between the i-th chosen row and a centre.
struct Bracket {
  Meeting meeting;
  float lower;
  float upper;
};

/// Appends, for each chosen row, every centre that may be among its `wanted` nearest and within
/// the squared distance caps[i].
void shortlist(Codes rows, Selection chosen, Codes centers, std::size_t k, std::size_t wanted,
               const float* caps, std::vector<Bracket>& found);

/// Lowers each row's slack by drops[its label], or by the one drop if there is only one. Writes the
/// positions whose slack is used up to `stale`, which has room for 16 more, and returns how many.
std::size_t spend_slack(std::span<float> slack, const Label* labels, std::span<const float> drops,
                        std::size_t* stale);

}  // namespace kwise::kernels
