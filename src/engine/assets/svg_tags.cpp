#include "engine/assets/svg_tags.h"

#include "engine/core/text.h"

#include <algorithm>

namespace kiln {
namespace {

// Takes a tag from after its "<".
SvgTag takeTag(std::string_view& text) {
    SvgTag tag{.opens = !text.starts_with('/'), .closes = text.starts_with('/')};
    text.remove_prefix(tag.closes ? 1 : 0);
    tag.name = text.substr(0, text.find_first_of(" \t\r\n/>"));
    text.remove_prefix(tag.name.size());
    while (!text.empty()) {
        const std::string_view before = text.substr(0, text.find_first_of("\"'>"));
        const std::string_view mark = text.substr(before.size(), 1);
        text.remove_prefix(before.size() + mark.size());
        if (mark.empty() || mark == ">") {
            tag.closes = tag.closes || before.ends_with('/');
            break;
        }
        tag.properties.push_back({trim(before.substr(0, before.find('='))), trim(takeUntil(text, mark))});
    }
    return tag;
}

} // namespace

std::string_view SvgTag::get(std::string_view property) const {
    const auto found = std::ranges::find(properties, property, &Property::name);
    return found == properties.end() ? "" : found->value;
}

void SvgTag::set(std::string_view property, std::string_view value) {
    std::erase_if(properties, [property](const Property& each) { return each.name == property; });
    properties.push_back({property, value});
}

std::vector<SvgTag> readSvgTags(std::string_view text) {
    constexpr std::string_view verbatim = "![CDATA[";
    std::vector<SvgTag> tags;
    for (takeUntil(text, "<"); !text.empty(); takeUntil(text, "<")) {
        if (text.starts_with("!--")) {
            takeUntil(text, "-->");
        } else if (text.starts_with(verbatim) && !tags.empty()) {
            text.remove_prefix(verbatim.size());
            tags.back().text = takeUntil(text, "]]>");
        } else if (!text.starts_with('!') && !text.starts_with('?')) {
            tags.push_back(takeTag(text));
            tags.back().text = text.substr(0, text.find('<'));
        }
    }
    return tags;
}

} // namespace kiln
