#include <cmath>

#include "kwise/kl_cluster.hpp"
#include "linalg/dense.hpp"
#include "methods/kl_cluster/item_prior.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {

std::vector<std::vector<Term>> top_items(const KLClustering& result, std::size_t count) {
  const Binning& binning = result.model.binning;
  require(binning.profile != Profile::values,
          R"(These groups differ in how they rate, not in their items. Fit with profile="items".)");
  const Matrix& profiles = result.model.profiles;
  const Matrix& supports = result.supports;
  const std::size_t levels = levels_of(binning.profile);
  const std::vector<double> sizes(result.sizes.begin(), result.sizes.end());
  const std::vector<double> mean = weighted_mean(profiles, sizes);
  const std::vector<double> totals =
      supports.empty() ? std::vector<double>() : column_means(supports);
  const double usual_size = sum_of(sizes) / static_cast<double>(sizes.size());
  std::vector<std::vector<Term>> found;
  for (std::size_t c = 0; c < profiles.rows; ++c) {
    std::vector<std::pair<double, Term>> ranked;
    for (std::size_t j = 0; j < binning.n_items; ++j) {
      const std::size_t bin = (j * levels) + levels - 1;
      Term term{j, 0, profiles(c, bin) / mean[bin]};
      const double worth = profiles(c, bin) * (profiles.rows == 1 ? 1.0 : std::log(term.lift));
      if (!supports.empty()) {
        if (supports(c, j) == 0) continue;
        term = {j, static_cast<std::size_t>(supports(c, j)),
                supports(c, j) / sizes[c] * usual_size / totals[j]};
      }
      if (worth > 0 && term.lift >= 1 - 1e-9) ranked.emplace_back(-worth, term);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<double, Term>::first);
    found.emplace_back();
    for (const auto& [worth, term] : std::span(ranked).first(std::min(count, ranked.size())))
      found.back().push_back(term);
  }
  return found;
}

}  // namespace kwise
