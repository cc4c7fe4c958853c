#pragma once

#include "engine/core/result.h"
#include "engine/core/text.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// One table of options, read from a command line (`--seed 7`, `--seed=7`) or a URL query (`seed=7`).
/// The variables that options are added with must outlive the table.
class Flags {
public:
    using Setter = std::function<Result<>(std::string_view value)>;

    /// `placeholder` stands for the value in the help text, as the N of `--seed N`.
    void add(std::string name, std::string placeholder, std::string help, Setter set);
    void addSwitch(std::string name, std::string help, bool& target);
    void addText(std::string name, std::string placeholder, std::string help, std::string& target);

    /// The target is an integer, or an optional one.
    template <class Whole, class Target>
    void addInteger(const char* name, const char* help, Whole lowest, Whole highest, Target& target) {
        add(name, "N", help, [=, &target](std::string_view value) {
            return assign<Whole>(parseInteger(value, lowest, highest), target);
        });
        rememberDefault(target);
    }

    /// `names` lists the enumerators in order, and must outlive the table.
    template <class Enum, class Target>
    void addChoice(const char* name, const char* help, std::span<const std::string_view> names,
                   Target& target) {
        add(name, joinChoices(names), help,
            [=, &target](std::string_view value) { return assign<Enum>(parseChoice(value, names), target); });
        rememberDefault(target);
    }

    Result<> parseCommandLine(std::span<const std::string> arguments) const;
    /// Each parameter is `name` or `name=value`, already decoded. Unknown ones belong to the host page,
    /// punctuation at the end is dropped, and an empty value is none. A bad one does not stop the others
    /// from being read; the first is returned.
    Result<> parseQuery(std::span<const std::string> parameters) const;
    /// Undoes what was read, except into an option that has a Setter of its own.
    void restoreDefaults() const;

    std::string help() const;

    /// Stores a parsed value, or passes on why there is none.
    template <class As, class Parsed, class Target>
    static Result<> assign(const Result<Parsed>& parsed, Target& target) {
        if (!parsed) {
            return parsed.error();
        }
        target = static_cast<As>(*parsed);
        return {};
    }

private:
    struct Flag {
        std::string name;
        /// Empty for a switch.
        std::string placeholder;
        std::string help;
        Setter set;
    };

    template <class Target>
    void rememberDefault(Target& target) {
        restorers_.emplace_back([&target, initial = target] { target = initial; });
    }

    static std::string joinChoices(std::span<const std::string_view> names);
    const Flag* find(std::string_view name) const;

    std::vector<Flag> flags_;
    std::vector<std::function<void()>> restorers_;
};

} // namespace kiln
