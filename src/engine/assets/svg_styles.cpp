#include "engine/assets/svg_styles.h"

#include "engine/core/text.h"

#include <algorithm>

namespace kiln {
namespace {

std::string_view afterComments(std::string_view css) {
    while ((css = trim(css)).starts_with("/*")) {
        takeUntil(css, "*/");
    }
    return css;
}

void declare(SvgTag& tag, std::string_view declarations) {
    while (!(declarations = afterComments(declarations)).empty()) {
        std::string_view value = takeUntil(declarations, ";");
        const std::string_view name = trim(takeUntil(value, ":"));
        tag.set(name, trim(value.substr(0, std::min(value.find('!'), value.find("/*")))));
    }
}

} // namespace

Result<SvgStyles> SvgStyles::read(std::span<const SvgTag> tags) {
    SvgStyles styles;
    for (const SvgTag& tag : tags) {
        std::string_view css = tag.name == "style" && !tag.closes ? tag.text : "";
        while (!(css = afterComments(css)).empty()) {
            std::string_view selectors = takeUntil(css, "{");
            const std::string_view declarations = takeUntil(css, "}");
            while (!selectors.empty()) {
                const std::string_view selector = trim(takeUntil(selectors, ","));
                if (selector.find_first_of(" \t\r\n>+~:[@*") != std::string_view::npos ||
                    selector.find_first_of(".#", 1) != std::string_view::npos) {
                    return Error{concat("the style rule '", selector, "'")};
                }
                styles.rules_.emplace(selector, declarations);
            }
        }
    }
    return styles;
}

void SvgStyles::applyTo(SvgTag& tag) const {
    const auto applyRules = [&](std::string_view mark, std::string_view names) {
        std::vector<std::string_view> chosen;
        while (!rules_.empty() && !names.empty()) {
            for (auto [rule, end] = rules_.equal_range(concat(mark, takeWord(names))); rule != end; ++rule) {
                chosen.push_back(rule->second);
            }
        }
        // The one that is later in the file wins.
        std::ranges::sort(chosen, {}, [](std::string_view declarations) { return declarations.data(); });
        for (const std::string_view declarations : chosen) {
            declare(tag, declarations);
        }
    };
    applyRules("", tag.name);
    applyRules(".", tag.get("class"));
    applyRules("#", tag.get("id"));
    declare(tag, tag.get("style"));
}

} // namespace kiln
