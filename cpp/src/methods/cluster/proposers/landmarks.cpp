#include "methods/cluster/proposers/landmarks.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "linalg/dense.hpp"
#include "runtime/disjoint_sets.hpp"

namespace kwise {

Matrix find_landmarks(const Matrix& z, const std::vector<Answer>& answers) {
  DisjointSets sets(z.rows);
  for (const auto& [pair, same] : answers) {
    if (same) sets.join(pair.first, pair.second);
  }
  std::vector<std::vector<std::size_t>> members(z.rows);
  for (std::size_t row = 0; row < z.rows; ++row) members[sets.find(row)].push_back(row);
  std::vector<std::set<std::size_t>> apart(z.rows);
  for (const auto& [pair, same] : answers) {
    if (same) continue;
    apart[sets.find(pair.first)].insert(sets.find(pair.second));
    apart[sets.find(pair.second)].insert(sets.find(pair.first));
  }
  std::vector<std::size_t> chosen;
  Matrix landmarks(0, z.cols);
  for (const std::size_t set :
       order_by(z.rows, [&](std::size_t s) { return ~(members[s].size() + apart[s].size()); })) {
    const auto is_apart = [&](std::size_t other) { return apart[set].contains(other); };
    if (apart[set].empty() || !std::all_of(chosen.begin(), chosen.end(), is_apart)) continue;
    chosen.push_back(set);
    append(landmarks.values, column_means(take_rows(z, members[set])));
    ++landmarks.rows;
  }
  return landmarks;
}

Matrix complete_landmarks(Matrix landmarks, const Matrix& centers) {
  std::vector<double> gaps(centers.rows, std::numeric_limits<double>::infinity());
  for (std::size_t seen = 0; landmarks.rows < centers.rows; ++landmarks.rows) {
    for (; seen < landmarks.rows; ++seen) {
      for (std::size_t c = 0; c < centers.rows; ++c)
        gaps[c] = std::min(gaps[c], squared_distance(centers.row(c), landmarks.row(seen)));
    }
    const std::span<const double> farthest = centers.row(argmax(gaps));
    landmarks.values.insert(landmarks.values.end(), farthest.begin(), farthest.end());
  }
  return landmarks;
}

}  // namespace kwise
