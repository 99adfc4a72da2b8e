#pragma once

#include <functional>
#include <wend/base/limits.hpp>
#include <wend/base/result.hpp>
#include <wend/geometry/path.hpp>

namespace wend {

struct CurvePoint {
    Vec2 position{};
    Vec2 derivative{};  ///< Of the position, by the curve's parameter.
};

using ParametricCurve = std::function<CurvePoint(double t)>;

/// An open path along `curve`, as its parameter runs up or down from `from` to `to`. A track baked
/// from it to the same `tolerance` is within that of the curve at every distance. The path's own
/// `t` is not the curve's.
///
/// The curve may stop or have cusps. It is known only by samples, so a lone feature narrower than
/// about a fiftieth of the range can be missed. Fails if it jumps, is not finite, or has a
/// derivative that does not belong to its positions.
Result<Path> fit_curve(const ParametricCurve& curve, double from, double to,
                       double tolerance = default_tolerance);

}  // namespace wend
