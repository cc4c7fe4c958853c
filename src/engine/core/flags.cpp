#include "engine/core/flags.h"

#include <algorithm>
#include <array>
#include <optional>

namespace kiln {
namespace {

struct Assignment {
    std::string_view name;
    std::optional<std::string_view> value;
};

Assignment split(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        return {text, std::nullopt};
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

// A link that ends a sentence, or stands in brackets, takes these with it.
std::string_view withoutPunctuation(std::string_view text) {
    return trim(text.substr(0, text.find_last_not_of(" .,;:!?)]>/'\"") + 1));
}

} // namespace

void Flags::add(std::string name, std::string placeholder, std::string help, Setter set) {
    flags_.push_back({std::move(name), std::move(placeholder), std::move(help), std::move(set)});
}

void Flags::addSwitch(std::string name, std::string help, bool& target) {
    add(std::move(name), "", std::move(help), [&target](std::string_view value) -> Result<> {
        constexpr std::array<std::string_view, 4> offAndOn = {"0", "1", "false", "true"};
        const Result<int> choice = parseChoice(value.empty() ? "true" : value, offAndOn);
        if (!choice) {
            return choice.error();
        }
        target = *choice % 2 == 1;
        return {};
    });
    rememberDefault(target);
}

void Flags::addText(std::string name, std::string placeholder, std::string help, std::string& target) {
    add(std::move(name), std::move(placeholder), std::move(help),
        [&target](std::string_view value) -> Result<> {
            if (value.empty()) {
                return Error{"the value is empty"};
            }
            target = value;
            return {};
        });
    rememberDefault(target);
}

Result<> Flags::parseCommandLine(std::span<const std::string> arguments) const {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        auto [name, value] = split(arguments[index]);
        const Flag* flag = name.starts_with("--") ? find(name.substr(2)) : nullptr;
        if (flag == nullptr) {
            return Error{concat("unknown flag '", name, "'; --help lists the flags")};
        }
        if (!value && !flag->placeholder.empty()) {
            if (++index == arguments.size() || arguments[index].starts_with("--")) {
                return Error{concat(name, " needs a value: ", name, " ", flag->placeholder)};
            }
            value = arguments[index];
        }
        if (const Result<> set = flag->set(value.value_or("")); !set) {
            return Error{concat(name, ": ", set.error().message)};
        }
    }
    return {};
}

Result<> Flags::parseQuery(std::span<const std::string> parameters) const {
    Result<> outcome;
    for (const std::string& parameter : parameters) {
        const auto [name, written] = split(parameter);
        const Flag* flag = find(withoutPunctuation(name));
        const std::string_view value = withoutPunctuation(written.value_or(""));
        if (flag == nullptr || (value.empty() && !flag->placeholder.empty())) {
            continue;
        }
        if (const Result<> set = flag->set(value); !set && outcome) {
            outcome = Error{concat("the option ", flag->name, " in the address: ", set.error().message)};
        }
    }
    return outcome;
}

void Flags::restoreDefaults() const {
    for (const std::function<void()>& restore : restorers_) {
        restore();
    }
}

std::string Flags::help() const {
    constexpr std::size_t helpColumn = 30;
    std::string text;
    for (const Flag& flag : flags_) {
        std::string usage = concat("  --", flag.name, " ", flag.placeholder, " ");
        usage.resize(std::max(usage.size(), helpColumn), ' ');
        text += concat(usage, flag.help, '\n');
    }
    return text;
}

std::string Flags::joinChoices(std::span<const std::string_view> names) {
    std::string text;
    for (const std::string_view name : names) {
        text += concat(text.empty() ? "" : "|", name);
    }
    return text;
}

const Flags::Flag* Flags::find(std::string_view name) const {
    const auto found = std::ranges::find(flags_, name, &Flag::name);
    return found == flags_.end() ? nullptr : &*found;
}

} // namespace kiln
