#include "engine/assets/plain_svg.h"

#include "engine/assets/svg_styles.h"
#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace kiln {
namespace {

using Feature = std::pair<std::string_view, std::string_view>;

constexpr auto shapeTags =
    std::to_array<std::string_view>({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"});
constexpr auto groupTags = std::to_array<std::string_view>({"g", "a", "switch"});
constexpr auto gradientTags = std::to_array<std::string_view>({"linearGradient", "radialGradient"});
constexpr auto gradientLengths =
    std::to_array<std::string_view>({"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"});
constexpr auto paintProperties = std::to_array<std::string_view>({"fill", "stroke", "stop-color"});

constexpr auto refusedTags = std::to_array<Feature>({{"text", "text"},
                                                     {"flowRoot", "text"},
                                                     {"image", "an embedded image"},
                                                     {"use", "a clone or a symbol (<use>)"},
                                                     {"foreignObject", "HTML"},
                                                     {"svg", "one SVG inside another"}});
constexpr auto refusedProperties = std::to_array<Feature>({{"clip-path", "a clipping path"},
                                                           {"mask", "a mask"},
                                                           {"filter", "a filter"},
                                                           {"marker", "a marker"},
                                                           {"marker-start", "a marker"},
                                                           {"marker-mid", "a marker"},
                                                           {"marker-end", "a marker"},
                                                           {"mix-blend-mode", "a blend mode"},
                                                           {"spreadMethod", "a gradient that repeats"},
                                                           {"transform-origin", "a transform origin"}});

bool isOneOf(std::string_view name, std::span<const std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

Result<> refuse(std::string_view name, std::span<const Feature> features) {
    const auto found = std::ranges::find(features, name, &Feature::first);
    return found == features.end() ? Result<>() : Error{std::string(found->second)};
}

float leadingNumber(std::string_view text) {
    return std::strtof(std::string(text).c_str(), nullptr);
}

float shareOf(std::string_view text) {
    return leadingNumber(text) / (text.ends_with('%') ? 100.0F : 1.0F);
}

/// Of `url(#id)`, with or without quotes.
std::string_view referredId(std::string_view url) {
    takeUntil(url, "#");
    return url.substr(0, url.find_first_of("\"')"));
}

/// Design tools clip a drawing to its frame, which changes nothing.
bool coversPage(const SvgTag& shape, const SvgTag& page) {
    const auto reaches = [&](std::string_view side) {
        return !page.get(side).empty() && shape.get(side) == page.get(side);
    };
    const auto moves = [&](std::string_view name) { return leadingNumber(shape.get(name)) != 0; };
    const std::string_view view = page.get("viewBox");
    return shape.name == "rect" && reaches("width") && reaches("height") && shape.get("transform").empty() &&
           std::ranges::none_of(std::array{"x", "y", "rx", "ry"}, moves) &&
           (view.empty() || view == concat("0 0 ", page.get("width"), " ", page.get("height")));
}

class PlainSvgWriter {
public:
    explicit PlainSvgWriter(std::span<const SvgTag> tags) {
        for (std::size_t index = 0; index + 1 < tags.size(); ++index) {
            if (isOneOf(tags[index].name, gradientTags)) {
                gradients_.insert(tags[index].get("id"));
            } else if (tags[index].name == "clipPath" && coversPage(tags[index + 1], tags.front())) {
                pageClips_.insert(tags[index].get("id"));
            }
        }
    }

    Result<> open(const SvgTag& tag) {
        const bool isRoot = scopes_.empty();
        Scope scope = isRoot ? Scope{} : scopes_.back();
        scope.drawn = scope.drawn && tag.get("display") != "none" && tag.get("requiredExtensions").empty();
        scope.inherit(tag);
        const bool isShape = isOneOf(tag.name, shapeTags);
        if (Result<> known = scope.drawn && !isRoot ? refuse(tag.name, refusedTags) : Result<>(); !known) {
            return known;
        }
        // Anything else is a definition, such as a clipping path, or an editor's own notes.
        scope.drawn = scope.drawn && (isRoot || isShape || isOneOf(tag.name, groupTags));
        const bool paints = isOneOf(tag.name, gradientTags) || tag.name == "stop";
        const bool written = paints || (scope.drawn && !(isShape && scope.hidden));
        scope.writtenAs = !written ? "" : isOneOf(tag.name, groupTags) ? "g" : tag.name;
        scopes_.push_back(scope);
        if (written && isShape && scope.stroked && scope.strokeFirst) {
            return Error{"a stroke behind its fill"};
        }
        hasShape_ = hasShape_ || (written && isShape);
        return written ? write(tag, scope) : Result<>();
    }

    void close() {
        if (!scopes_.empty()) {
            text_ += scopes_.back().writtenAs.empty() ? "" : concat("</", scopes_.back().writtenAs, ">");
            scopes_.pop_back();
        }
    }

    std::string finish() { return hasShape_ ? std::move(text_) : ""; }

private:
    /// What an element hands down to those inside it.
    struct Scope {
        std::string_view writtenAs;
        std::string_view currentColor = "black";
        float opacity = 1;
        bool drawn = true;
        bool hidden = false;
        bool stroked = false;
        bool strokeFirst = false;

        void inherit(const SvgTag& tag) {
            for (const auto& [name, value] : tag.properties) {
                if (value == "inherit") {
                    continue;
                }
                if (name == "color") {
                    currentColor = value;
                } else if (name == "opacity") {
                    opacity *= shareOf(value);
                } else if (name == "visibility") {
                    hidden = value != "visible";
                } else if (name == "stroke") {
                    stroked = value != "none";
                } else if (name == "paint-order") {
                    strokeFirst = value.find("stroke") < value.find("fill");
                }
            }
        }
    };

    Result<> write(const SvgTag& tag, const Scope& scope) {
        text_ += concat('<', scope.writtenAs);
        for (const auto& [name, value] : tag.properties) {
            const bool idle = value == "inherit" || name == "style" || name == "class";
            const Result<std::string> plain = idle ? std::string() : plainValue(tag, {name, value}, scope);
            if (!plain) {
                return plain.error();
            }
            // Two searches, since one for either is many times slower over a long path.
            if (!plain->empty() && std::min(plain->find('"'), plain->find('>')) == std::string::npos) {
                text_ += concat(' ', name == "href" ? "xlink:href" : name, "=\"");
                text_.append(*plain).push_back('"');
            }
        }
        text_ += '>';
        return {};
    }

    Result<std::string> plainValue(const SvgTag& tag, SvgTag::Property property, const Scope& scope) const {
        const auto [name, value] = property;
        if (isOneOf(name, paintProperties)) {
            return plainPaint(equalIgnoringCase(value, "currentColor") ? scope.currentColor : value);
        }
        if (name == "opacity") {
            return formatNumber(scope.opacity);
        }
        if (name.ends_with("-opacity")) {
            return formatNumber(shareOf(value));
        }
        if (isOneOf(tag.name, gradientTags) && isOneOf(name, gradientLengths) && !value.ends_with('%') &&
            tag.get("gradientUnits") != "userSpaceOnUse") {
            return concat(leadingNumber(value) * 100, '%');
        }
        const bool harmless = value == "none" || value == "normal" || value == "pad" ||
                              (name == "clip-path" && pageClips_.contains(referredId(value)));
        if (const Result<> known = harmless ? Result<>() : refuse(name, refusedProperties); !known) {
            return known.error();
        }
        return std::string(value);
    }

    Result<std::string> plainPaint(std::string_view paint) const {
        if (paint.starts_with("url(")) {
            if (!gradients_.contains(referredId(paint))) {
                return Error{"a pattern"};
            }
            return concat("url(#", referredId(paint), ")");
        }
        const std::string color = toLowerCase(paint);
        const bool plainRgb = color.starts_with("rgb(") && std::ranges::count(color, ',') == 2;
        if (color.starts_with('#') ? color.size() != 4 && color.size() != 7
                                   : !plainRgb && color.find('(') != std::string::npos) {
            return Error{concat("the colour '", paint, "'")};
        }
        return color == "transparent" ? "none" : color;
    }

    std::set<std::string_view> gradients_;
    std::set<std::string_view> pageClips_;
    std::vector<Scope> scopes_;
    std::string text_;
    bool hasShape_ = false;
};

} // namespace

Result<std::string> toPlainSvg(std::string_view text) {
    std::vector<SvgTag> tags = readSvgTags(text);
    const Result<SvgStyles> styles = SvgStyles::read(tags);
    if (!styles) {
        return styles.error();
    }
    PlainSvgWriter writer(tags);
    for (SvgTag& tag : tags) {
        styles->applyTo(tag);
        if (const Result<> opened = tag.opens ? writer.open(tag) : Result<>(); !opened) {
            return opened.error();
        }
        if (tag.closes) {
            writer.close();
        }
    }
    return writer.finish();
}

} // namespace kiln
