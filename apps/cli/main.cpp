// The command line: its grammar, its help and its exit status. The work is in commands.hpp.

#include <CLI/CLI.hpp>
#include <cmath>
#include <cstdio>
#include <functional>
#include <map>

#include "commands.hpp"
#include "output.hpp"

namespace wend::cli {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

enum class Sign { any, not_negative, positive };

CLI::Validator finite(Sign sign = Sign::any) {
    const auto fault = [sign](const std::string& text) -> std::string {
        char* end = nullptr;
        const double value = std::strtod(text.c_str(), &end);
        if (text.empty() || *end != '\0' || !std::isfinite(value)) {
            return "expected a finite number, but found \"" + text + '"';
        }
        if (sign == Sign::positive && value <= 0) return "must be more than 0, but is " + text;
        if (sign == Sign::not_negative && value < 0) return "must not be negative, but is " + text;
        return "";
    };
    return {fault, ""};
}

/// CLI11 reads doubles by way of long double, which can round twice. This reads each one exactly.
CLI::Option* add_numbers(CLI::App& command, const std::string& name, const std::string& help,
                         Sign sign, const std::function<void(double)>& take) {
    const auto read = [take](const CLI::results_t& texts) {
        for (const std::string& text : texts) take(std::strtod(text.c_str(), nullptr));
        return true;
    };
    return command.add_option(name, read, help)->check(finite(sign));
}

template <class Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target,
                        const std::string& help, Sign sign = Sign::any) {
    return add_numbers(command, name, help, sign, [&target](double value) { target = value; });
}

CLI::Option* add_list(CLI::App& command, const std::string& name, std::vector<double>& target,
                      const std::string& help) {
    return add_numbers(command, name, help, Sign::any,
                       [&target](double value) { target.push_back(value); })
        ->delimiter(',')
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

template <class Target>
CLI::Option* add_count(CLI::App& command, Target& target, const std::string& help) {
    const auto take = [&target](double value) {
        if (value != std::floor(value)) {
            throw CLI::ValidationError("--count", "must be a whole number");
        }
        target = static_cast<std::size_t>(std::min(value, 1e15));
    };
    return add_numbers(command, "--count", help, Sign::positive, take)->type_name("N");
}

template <class Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Enum& target,
                        const std::vector<std::string>& words, const std::string& help) {
    const auto take = [&target, words](const std::string& word) {
        target = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
    };
    return command.add_option_function<std::string>(name, take, help)
        ->check(CLI::IsMember(words))
        ->type_name("WORD");
}

CLI::Validator ending(const std::string& wanted) {
    const auto fault = [wanted](const std::string& name) {
        return CLI::detail::to_lower(name).ends_with(wanted) ? ""
                                                             : "the name must end with " + wanted;
    };
    return {fault, ""};
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "wend " + std::string(version()));
        app_.require_subcommand(0, 1);
        app_.footer(
            "Examples:\n"
            "  wend info roads.anim\n"
            "  wend sample roads.anim --spacing 16 > points.csv\n"
            "  wend simulate roads.anim --speed 120 --seconds 10 --fps 60\n"
            "  wend render roads.anim --speed 120 --count 5 -o roads.svg\n\n"
            "FILE is a scene file or a Cocos Creator 1.x/2.x clip, told by its content.\n"
            "'wend COMMAND --help' has more. Exit status: 0 done, 1 bad input, 2 bad usage.");
        add_info();
        add_sample();
        add_nearest();
        add_simulate();
        add_convert();
        add_render();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (app_.get_subcommands().empty()) throw CLI::RequiredError("A command");
        } catch (const CLI::Success& asked) {
            return app_.exit(asked);
        } catch (const CLI::ParseError& mistake) {
            report("error", {.cause = mistake.what() + std::string("; see --help")});
            return bad_usage;
        }

        Result<World> world = open(input_);
        const Status outcome =
            world ? actions_.at(app_.get_subcommands().front())(*world) : Status(world.error());
        if (outcome) return 0;
        const Error& error = outcome.error();
        report("error", error.file.empty() ? error.in_file(input_.file) : error);
        return bad_input;
    }

private:
    CLI::App& add_command(const std::string& name, const std::string& purpose,
                          const std::string& examples, std::function<Status(World&)> action) {
        CLI::App& command = *app_.add_subcommand(name, purpose);
        command.footer("Examples:\n" + examples);
        actions_[&command] = std::move(action);

        command.add_option("FILE", input_.file, "A scene file or a Cocos Creator clip")
            ->required()
            ->type_name("");
        command.add_option("--path", input_.paths, "Use only this path; may be repeated")
            ->allow_extra_args(false)
            ->type_name("NAME");
        add_number(command, "--tolerance", input_.read.tolerance,
                   "The error allowed in positions, in place of the file's", Sign::positive)
            ->type_name("E");
        add_choice(
            command, "--cocos-rule", input_.read.cocos_rule, {"engine", "script"},
            "Read a clip as the engine plays it (default), or as the gen_map_path script walks it");
        return command;
    }

    void add_population(CLI::App& command) {
        CLI::Option* speed = add_number(command, "--speed", population_.speed,
                                        "Put followers on each path, at this many units a second")
                                 ->type_name("V");
        add_count(command, population_.count, "How many on each path, evenly spread (default 1)")
            ->needs(speed);
        add_choice(command, "--wrap", population_.wrap, {"once", "loop", "pingpong"},
                   "What they do at the end (default once)")
            ->needs(speed);
        command.callback([this, speed] {
            if (!speed->empty()) input_.population = population_;
        });
    }

    void add_info() {
        add_command("info", "List the paths in a file",
                    "  wend info roads.anim\n  wend info level.wend.json --json",
                    [this](World& world) { return info(world, info_); })
            .add_flag("--json", info_.json, "Print JSON in place of a table");
    }

    void add_sample() {
        CLI::App& command = add_command("sample", "Print points along each path, as CSV",
                                        "  wend sample roads.anim --spacing 16\n"
                                        "  wend sample roads.anim --path north --at 0,100,250\n"
                                        "  wend sample curve.wend.json --count 60 --by t",
                                        [this](World& world) { return sample(world, sample_); });
        CLI::App& places = *command.add_option_group("Places")->require_option(1);
        add_number(places, "--spacing", sample_.spacing, "At 0, D, 2D... and the end",
                   Sign::positive)
            ->type_name("D");
        add_count(places, sample_.count, "At N even steps, both ends included");
        add_list(places, "--at", sample_.at, "At these distances")->type_name("S,S");
        add_choice(command, "--by", sample_.options.by, {"distance", "t"},
                   "With t, step the parameter, from 0 to 1 over the whole path");
        command.add_flag_callback(
            "--no-end", [this] { sample_.options.include_end = false; }, "Leave out the end point");
    }

    void add_nearest() {
        CLI::App& command = add_command("nearest", "Find the nearest point of each path, as CSV",
                                        "  wend nearest roads.anim --point 120,-40\n"
                                        "  wend nearest eight.wend.json --point 49,51 --hint 70",
                                        [this](World& world) { return nearest(world, nearest_); });
        add_list(command, "--point", point_, "The point to measure from")
            ->required()
            ->type_name("X,Y");
        add_number(command, "--hint", nearest_.hint, "Keep to the branch around this distance")
            ->type_name("S");
        command.callback([this] {
            if (point_.size() != 2) {
                throw CLI::ValidationError("--point", "expected two numbers, X,Y");
            }
            nearest_.point = {point_[0], point_[1]};
        });
    }

    void add_simulate() {
        CLI::App& command =
            add_command("simulate", "Play a scene and print positions and events, as JSON Lines",
                        "  wend simulate level.wend.json --seconds 10 --fps 60\n"
                        "  wend simulate roads.anim --speed 120 --count 30000 --wrap loop "
                        "--seconds 10 --summary",
                        [this](World& world) { return simulate(world, simulate_); });
        add_number(command, "--seconds", simulate_.seconds, "How long to play", Sign::not_negative)
            ->required()
            ->type_name("T");
        add_number(command, "--fps", simulate_.fps, "Frames a second (default 60)", Sign::positive)
            ->type_name("F");
        add_population(command);
        command.add_flag("--summary", simulate_.summary, "Print only totals and speed");
    }

    void add_convert() {
        add_command("convert", "Write a file's paths as a scene file",
                    "  wend convert roads.anim level.wend.json\n"
                    "  wend convert roads.anim level.wend.json --cocos-rule script",
                    [this](World& world) { return convert(world, converted_); })
            .add_option("OUT", converted_, "The file to write: *.wend.json")
            ->required()
            ->check(ending(".wend.json"))
            ->type_name("");
    }

    void add_render() {
        CLI::App& command =
            add_command("render", "Draw a scene as SVG, with its followers moving",
                        "  wend render level.wend.json -o level.svg\n"
                        "  wend render roads.anim --speed 120 --count 5 -o roads.svg",
                        [this](World& world) { return render(world, render_); });
        command.add_option("-o,--output", render_.output, "The picture to write: *.svg")
            ->required()
            ->check(ending(".svg"))
            ->type_name("OUT");
        add_number(command, "--spacing", render_.spacing, "The distance between dots",
                   Sign::positive)
            ->type_name("D");
        add_number(command, "--seconds", render_.seconds, "How long the animation runs",
                   Sign::not_negative)
            ->type_name("T");
        command.add_flag("--no-handles", render_.no_handles, "Leave out knots and handles");
        add_population(command);
    }

    CLI::App app_{"Wend moves things along curves in 2D games.", "wend"};
    std::map<const CLI::App*, std::function<Status(World&)>> actions_;
    Input input_;
    Population population_;
    InfoRequest info_;
    SampleRequest sample_;
    std::vector<double> point_;
    NearestRequest nearest_;
    SimulateRequest simulate_;
    std::string converted_;
    RenderRequest render_;
};

}  // namespace
}  // namespace wend::cli

int main(int argc, char** argv) {
    try {
        return wend::cli::CommandLine().run(argc, argv);
    } catch (const std::exception& failure) {
        static_cast<void>(std::fprintf(stderr, "wend: error: %s\n", failure.what()));
        return wend::cli::bad_input;
    }
}
