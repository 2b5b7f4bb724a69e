#include "data/encoder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace kwise {

Encoder::Encoder(const Table& table, Bulk bulk) : bulk_(std::move(bulk)) {
  if (table.view().scalar != Scalar::float32) return;
  using Limits = std::numeric_limits<float>;
  const auto& [shift, scale, unit] = table.scaling();
  float_origin_.resize(kernels::packed(table.cols()), 0.0F);
  float_scale_ = float_origin_;
  for (std::size_t j = 0; j < table.cols(); ++j) {
    if (scale[j] == 0) continue;
    // The origin moves to the nearest float, so that both maps measure from the very same point.
    double& origin = bulk_.origin.data()[j];
    float_origin_[j] = static_cast<float>(
        std::clamp<double>((origin / scale[j]) + shift[j], Limits::lowest(), Limits::max()));
    origin = (float_origin_[j] - shift[j]) * scale[j];
    // A scale beyond float's range spoils every code, which sends all rows to the exact check.
    const double factor = scale[j] / bulk_.radius;
    const bool fits = std::abs(factor) >= Limits::min() && std::abs(factor) <= Limits::max();
    float_scale_[j] = fits ? static_cast<float>(factor) : Limits::quiet_NaN();
  }
}

bool Encoder::encode(const Source& rows, kernels::Codes out) const {
  const kernels::Frame frame{bulk_.origin.data(), 1 / bulk_.radius, float_origin_.data(),
                             float_scale_.data()};
  return kernels::encode(rows, frame, out);
}

}  // namespace kwise
