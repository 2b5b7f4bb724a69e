#include <algorithm>
#include <cmath>

#include "data/shapes.hpp"
#include "kwise/kl_cluster.hpp"
#include "runtime/order.hpp"

namespace kwise {

std::size_t Binning::n_bins() const {
  if (profile == Profile::values) return edges.size() - 1;
  return profile == Profile::item_counts ? n_items : 3 * n_items;
}

void validate(const KLModel& model) {
  const Binning& binning = model.binning;
  const Matrix& profiles = model.profiles;
  const bool by_item =
      binning.profile == Profile::item_counts || binning.profile == Profile::item_ratings;
  require_part(by_item ? binning.n_items <= profiles.cols && binning.scale >= 0
                       : binning.profile == Profile::values && binning.edges.size() >= 2,
               "binning");
  require_part(std::ranges::is_sorted(binning.edges) &&
                   std::ranges::none_of(binning.edges, [](double x) { return std::isnan(x); }),
               "edges");
  require_part(model.duplicates <= Duplicates::automatic, "duplicates");
  require_part(!profiles.empty() && has_shape(profiles, profiles.rows, binning.n_bins()) &&
                   profiles.values[argmin(profiles.values)] > 0,
               "profiles");
  const std::size_t k = profiles.rows;
  require_part(model.log_weights.empty() || has_size(model.log_weights, k), "log_weights");
  require_part(model.concentration >= 0 && model.concentration <= 1e9, "concentration");
  const Tastes& tastes = model.tastes;
  if (tastes.log_lifts.empty()) return;
  const std::size_t strata = std::max<std::size_t>(tastes.log_normalizers.rows, 1);
  require_part(by_item && has_shape(tastes.log_lifts, binning.n_items, k) &&
                   has_shape(tastes.log_normalizers, strata, k) &&
                   (tastes.opinions.empty() || has_shape(tastes.opinions, binning.n_items, k)) &&
                   std::isfinite(tastes.center) && tastes.spread > 0 && tastes.noise > 0 &&
                   tastes.generosity >= 0,
               "tastes");
}

}  // namespace kwise
