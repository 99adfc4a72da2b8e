#pragma once

#include <vector>
#include <wend/base/limits.hpp>
#include <wend/base/result.hpp>
#include <wend/geometry/path.hpp>

namespace wend {

enum class Continuity {
    g1,  ///< The same slope.
    c1,  ///< Mirrored handles.
    /// The same slope and curvature: the jump in curvature, times the length of the longer of the
    /// two segments, is at most 1e-6. It does not imply C1, nor C1 it.
    g2,
};

/// How two segments meet at a knot. Segments of no length are looked through.
struct JoinShape {
    double kink = 0;  ///< The turn of the tangent, in (-pi, pi].
    /// Infinite beside a collapsed handle of a segment that is not straight.
    double curvature_before = 0;
    double curvature_after = 0;
    // Each allows for rounding: a kink of 1e-9 is none.
    bool is_g1 = false;
    bool is_c1 = false;
    bool is_g2 = false;
};

/// Fails for an end of an open path.
Result<JoinShape> inspect_join(const Path& path, std::size_t knot);

/// Which side of a join may move.
enum class Side { both, before, after };

struct MendOptions {
    Continuity to = Continuity::g2;
    Side move = Side::both;
    double tolerance = default_tolerance;
};

struct Mended {
    Path path{};
    double moved = 0;        ///< The farthest that the curve is from where it was.
    std::size_t mended = 0;  ///< How many joins fell short, and now do not.
    /// Knots of `path` that are new, since handles alone could not reach G2.
    std::vector<std::size_t> added{};
    /// Knots of `path` that still fall short, since any mend would loop, cusp or overhang.
    std::vector<std::size_t> failed{};
};

/// Knots stay put, and the curve moves as little as it can. No loop, cusp or overhang appears that
/// was not there, and no other join gets worse. For G1 each handle keeps its length, unless it has
/// none or would loop. A knot whose mode is `corner` is left alone, and so is a join that is good
/// already. A mode that the new handles no longer keep becomes `aligned`.
Result<Mended> mend_join(const Path& path, std::size_t knot, const MendOptions& options = {});
Result<Mended> mend_joins(const Path& path, const MendOptions& options = {});

}  // namespace wend
