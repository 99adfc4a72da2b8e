#include "track/piece_kernel.hpp"

#include "base/simd_targets.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "track/piece_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wend::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Four neighbouring floats of a piece, each across the lanes.
template <class V>
struct Quad {
    V a;
    V b;
    V c;
    V d;
};

HWY_INLINE const float* floats_of(const Piece* piece) {
    return reinterpret_cast<const float*>(piece);
}

/// Four floats from each of pieces[0], pieces[4], pieces[8]..., one piece to a 128-bit block.
template <class D>
HWY_INLINE hn::Vec<D> load_blocks(D d, const Piece* const* pieces, std::size_t first) {
    if constexpr (hn::MaxLanes(D{}) == 4) {
        return hn::Load(d, floats_of(pieces[0]) + first);
    } else {
        const hn::Half<D> half;
        return Combine(d, load_blocks(half, pieces + hn::MaxLanes(half), first),
                       load_blocks(half, pieces, first));
    }
}

/// Loads whole rows and transposes them, which is several times faster than gathering.
template <class D>
HWY_INLINE Quad<hn::Vec<D>> load_quad(D d, const Piece* const* pieces, std::size_t first) {
    if constexpr (hn::MaxLanes(D{}) == 1) {
        const float* floats = floats_of(pieces[0]) + first;
        return {hn::Set(d, floats[0]), hn::Set(d, floats[1]), hn::Set(d, floats[2]),
                hn::Set(d, floats[3])};
    } else {
        const auto row0 = load_blocks(d, pieces, first);
        const auto row1 = load_blocks(d, pieces + 1, first);
        const auto row2 = load_blocks(d, pieces + 2, first);
        const auto row3 = load_blocks(d, pieces + 3, first);
        const auto low02 = InterleaveLower(d, row0, row2);
        const auto low13 = InterleaveLower(d, row1, row3);
        const auto high02 = InterleaveUpper(d, row0, row2);
        const auto high13 = InterleaveUpper(d, row1, row3);
        return {InterleaveLower(d, low02, low13), InterleaveUpper(d, low02, low13),
                InterleaveLower(d, high02, high13), InterleaveUpper(d, high02, high13)};
    }
}

/// The running sums of `evaluate` in piece.hpp. Fused multiply-add is left out on purpose: not
/// every target has it.
template <class V>
struct Sums {
    V mean_slope;
    V slope;

    HWY_INLINE static Sums of(V term) { return {term, term}; }

    HWY_INLINE Sums plus(V term) const {
        const V next = mean_slope + term;
        return {next, slope + next};
    }
};

/// The angle of a unit vector, to 4e-7. The series of atan converges quickly below tan(pi / 8).
template <class D, class V = hn::Vec<D>>
HWY_INLINE V angle_of(D d, V x, V y) {
    constexpr float pi = 3.14159265F;
    const V low = hn::Min(hn::Abs(x), hn::Abs(y));
    const V high = hn::Max(hn::Abs(x), hn::Abs(y));
    const auto past_eighth = low > high * hn::Set(d, 0.41421356F);
    const V ratio = hn::IfThenElse(past_eighth, low - high, low) /
                    hn::IfThenElse(past_eighth, low + high, high);
    const V squared = ratio * ratio;
    V series = hn::Set(d, 1.0F / 13);
    for (const float term : {1.0F / 11, 1.0F / 9, 1.0F / 7, 1.0F / 5, 1.0F / 3, 1.0F}) {
        series = hn::Set(d, term) - squared * series;
    }
    V angle = ratio * series + hn::IfThenElseZero(past_eighth, hn::Set(d, pi / 4));
    angle = hn::IfThenElse(hn::Abs(y) > hn::Abs(x), hn::Set(d, pi / 2) - angle, angle);
    angle = hn::IfThenElse(x < hn::Zero(d), hn::Set(d, pi) - angle, angle);
    return hn::IfThenElse(y < hn::Zero(d), hn::Neg(angle), angle);
}

template <class D>
HWY_INLINE void evaluate_lanes(D d, const PieceColumns& columns, std::size_t i) {
    using V = hn::Vec<D>;
    const Piece* const* pieces = columns.pieces + i;
    const V along = hn::LoadU(d, columns.along + i);
    const V u = hn::Abs(along);

    const auto [inverse_length, anchor_x, anchor_y, unused] = load_quad(d, pieces, 12);
    const V v = u * inverse_length;
    const V v2 = v * v;
    const V v3 = v2 * v;
    const V v4 = v2 * v2;
    const V v5 = v2 * v3;
    const auto [y2, y3, y4, y5] = load_quad(d, pieces, 8);
    const auto y_high = Sums<V>::of(y5 * v5).plus(y4 * v4).plus(y3 * v3).plus(y2 * v2);
    const auto [x4, x5, y0, y1] = load_quad(d, pieces, 4);
    const auto y = y_high.plus(y1 * v).plus(y0);
    const auto x_high = Sums<V>::of(x5 * v5).plus(x4 * v4);
    const auto [x0, x1, x2, x3] = load_quad(d, pieces, 0);
    const auto x = x_high.plus(x3 * v3).plus(x2 * v2).plus(x1 * v).plus(x0);

    const V scale = hn::CopySignToAbs(hn::Set(d, 1.0F), along) /
                    hn::Sqrt(x.slope * x.slope + y.slope * y.slope);
    hn::StoreU(x.mean_slope * u + anchor_x, d, columns.x + i);
    hn::StoreU(y.mean_slope * u + anchor_y, d, columns.y + i);
    hn::StoreU(x.slope * scale, d, columns.tangent_x + i);
    hn::StoreU(y.slope * scale, d, columns.tangent_y + i);
}

template <class D>
HWY_INLINE void store_angles(D d, const PieceColumns& columns, std::size_t i) {
    hn::StoreU(
        angle_of(d, hn::LoadU(d, columns.tangent_x + i), hn::LoadU(d, columns.tangent_y + i)), d,
        columns.angle + i);
}

template <std::size_t MostLanes>
void evaluate_pieces(const PieceColumns& given) {
    const PieceColumns columns = given;  // A copy, so that stores cannot be thought to change it.
    const hn::CappedTag<float, MostLanes> wide;
    const hn::CappedTag<float, 1> single;
    const std::size_t whole = columns.count - columns.count % hn::Lanes(wide);

    for (std::size_t i = 0; i < whole; i += hn::Lanes(wide)) evaluate_lanes(wide, columns, i);
    for (std::size_t i = whole; i < columns.count; ++i) evaluate_lanes(single, columns, i);
    if (columns.angle == nullptr) return;
    for (std::size_t i = 0; i < whole; i += hn::Lanes(wide)) store_angles(wide, columns, i);
    for (std::size_t i = whole; i < columns.count; ++i) store_angles(single, columns, i);
}

}  // namespace
}  // namespace wend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wend::detail {

PieceKernel piece_kernel(Simd simd) { WEND_FOR_SIMD(simd, evaluate_pieces); }

}  // namespace wend::detail
#endif
