#pragma once

#include "engine/assets/svg_tags.h"
#include "engine/core/result.h"

#include <map>
#include <span>

namespace kiln {

/// Private to engine/assets: the rules of an SVG's style sheets, which may select by tag, class or id.
class SvgStyles {
public:
    /// The error is the name of what it cannot follow.
    static Result<SvgStyles> read(std::span<const SvgTag> tags);

    /// Turns the rules that select the tag, and then its own `style`, into its attributes.
    void applyTo(SvgTag& tag) const;

private:
    /// From a selector to its declarations.
    std::multimap<std::string_view, std::string_view> rules_;
};

} // namespace kiln
