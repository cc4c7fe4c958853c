#pragma once

#include <string_view>
#include <vector>

namespace kiln {

/// Private to engine/assets: a tag of an SVG file, as views into its text.
struct SvgTag {
    /// An attribute, or a declaration of a style.
    struct Property {
        std::string_view name;
        std::string_view value;
    };

    std::string_view name;
    std::vector<Property> properties;
    /// All up to the next tag.
    std::string_view text;
    /// Both are true of `<rect/>`.
    bool opens = false;
    bool closes = false;

    /// Empty if it has none.
    std::string_view get(std::string_view property) const;
    void set(std::string_view property, std::string_view value);
};

/// Without comments and declarations.
std::vector<SvgTag> readSvgTags(std::string_view text);

} // namespace kiln
