#include <wend/formats/formats.hpp>

#include "support/testing.hpp"

namespace wend::test {
namespace {

std::string clip(const std::string& curve_data) {
    return R"({"__type__": "cc.AnimationClip", "_name": "map", "wrapMode": "0", "curveData": )" +
           curve_data + "}";
}

std::string node(const std::string& keyframes) {
    return R"({"props": {"position": [)" + keyframes + "]}}";
}

Result<LoadedScene> read_road(const std::string& keyframes, CocosRule rule = CocosRule::engine) {
    return read_scene(clip(R"({"paths": {"road": )" + node(keyframes) + "}}"),
                      {.cocos_rule = rule});
}

Path road(const std::string& keyframes, CocosRule rule = CocosRule::engine) {
    return must(read_road(keyframes, rule)).scene.paths.at(0).path;
}

constexpr const char* arch =
    R"({"frame": 0, "value": [10, 10], "motionPath": [[110, 110, 60, 110, 160, 110]]},
                                {"frame": 1, "value": [210, 10], "motionPath": []})";

TEST(Cocos, TheEngineGivesKeyframesNoHandles) {
    EXPECT_EQ(road(arch), path_of("M10 10C10 10 60 110 110 110C160 110 210 10 210 10"));
    EXPECT_NEAR(must(bake(road(arch))).length(), 293.595, 1e-3);
}

TEST(Cocos, TheScriptUsesTheNeighbouringHandleTwice) {
    EXPECT_EQ(road(arch, CocosRule::script).segment(0).point(0.5), (Vec2{60, 97.5}));
    EXPECT_NEAR(must(bake(road(arch, CocosRule::script))).length(), 308.581, 1e-3);
    EXPECT_TRUE(must(read_road(arch, CocosRule::script)).warnings.empty());
}

TEST(Cocos, TheTwoRulesDifferOnRoadsOfSeveralSpans) {
    const std::string keyframes = R"({"value": [0, 0]}, {"value": [0, 0]},
        {"value": [10, 0], "motionPath": [[20, 10, 15, 10, 25, 10]]}, {"value": [30, 0]},
        {"value": [40, 0], "motionPath": [[50, 5, 45, 5, 55, 5]]})";
    EXPECT_EQ(road(keyframes), path_of("M0 0H10C10 0 15 10 20 10C25 10 30 0 30 0H40"));

    const Path walked = road(keyframes, CocosRule::script);
    EXPECT_EQ(to_svg_path(walked),
              "M10 0C15 10 15 10 20 10C25 10 25 10 30 0C25 10 25 10 40 0C25 10 45 5 50 5");
    EXPECT_EQ(must(read_road(keyframes, CocosRule::script)).warnings.size(), 1U);
}

TEST(Cocos, KeepsFileOrderAndNames) {
    const std::string some = node(arch);
    const std::string one =
        clip(R"({"paths": {"road3": )" + some + R"(, "idle": {"comps": {}}, "a/b": )" + some +
             R"(}, "props": {"position": [{"value": [1, 2]}], "x": []}})");
    const LoadedScene loaded = must(read_scene("[7, [" + one + "], " + one + "]"));
    std::vector<std::string> names;
    names.reserve(loaded.scene.paths.size());
    for (const ScenePath& path : loaded.scene.paths) names.push_back(path.name);
    EXPECT_EQ(names,
              (std::vector<std::string>{"road3", "a/b", "map", "road3.2", "a/b.2", "map.2"}));
    EXPECT_EQ(loaded.scene.y_axis, YAxis::up);
    EXPECT_EQ(loaded.warnings.size(), 2U);  // The x tracks.
}

TEST(Cocos, TakesEveryFormOfPosition) {
    EXPECT_EQ(
        road(R"({"value": [1, 2, 3]}, {"value": {"__type__": "cc.Vec3", "x": 4, "y": 5, "z": 6}})"),
        path_of("M1 2L4 5"));
}

TEST(Cocos, ErrorsNameThePlace) {
    EXPECT_TRUE(fails(read_road(R"({"value": [0, 0], "motionPath": [[1, 2, 3]]})"),
                      ErrorCode::wrong_type,
                      {"curveData.paths.road.props.position[0].motionPath[0]", "six numbers"}));
    EXPECT_TRUE(
        fails(read_road(R"({"value": [0, null]})"), ErrorCode::wrong_type, {"value[1]", "null"}));
    EXPECT_TRUE(fails(read_road(R"({"frame": 0})"), ErrorCode::missing, {"position[0]", "value"}));
    EXPECT_TRUE(fails(read_scene(clip("{}")), ErrorCode::missing, {"no position track"}));
    EXPECT_TRUE(fails(read_scene(R"([{"__type__": "cc.AnimationClip", "_tracks": []}])"),
                      ErrorCode::unsupported, {"Creator 3"}));
    EXPECT_TRUE(fails(read_scene("%YAML 1.1"), ErrorCode::unsupported, {"unknown format"}));
}

}  // namespace
}  // namespace wend::test
