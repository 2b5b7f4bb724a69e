#pragma once

#include <vector>

#include "methods/cluster/search.hpp"

namespace kwise {

/// How the clusters have changed as answers came in.
class Settling {
 public:
  /// Forgets the rounds that had as many answers or more, as after an undo.
  void record(const Search& search, std::size_t answers);
  /// See `Session::progress`.
  [[nodiscard]] double progress() const;

 private:
  struct Round {
    std::size_t answers = 0;
    FixedLabels labels;
  };

  std::vector<Round> rounds_;
};

}  // namespace kwise
