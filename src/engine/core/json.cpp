#include "engine/core/json.h"

#include "engine/core/text.h"

#include <cmath>

namespace kiln {
namespace {

std::string quote(std::string_view text) {
    std::string json = "\"";
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t code = takeCodePoint(text);
        if (code == invalidCodePoint) {
            json += "\\ufffd";
        } else if (code < ' ' || code == '"' || code == '\\') {
            constexpr std::string_view hex = "0123456789abcdef";
            json += concat("\\u00", hex[code >> 4], hex[code & 0xF]);
        } else {
            json += before.substr(0, before.size() - text.size());
        }
    }
    return json + '"';
}

std::string toJson(float number) {
    return std::isfinite(number) ? formatNumber(number) : "null";
}

std::string toJson(const JsonObject& object) {
    return object.str();
}

template <class T>
std::string toJsonArray(std::span<const T> values) {
    std::string items;
    for (const T& value : values) {
        items += concat(items.empty() ? "" : ", ", toJson(value));
    }
    return '[' + items + ']';
}

} // namespace

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    return member(key, quote(value));
}

JsonObject& JsonObject::flag(std::string_view key, bool value) {
    return member(key, value ? "true" : "false");
}

JsonObject& JsonObject::number(std::string_view key, float value) {
    return member(key, toJson(value));
}

JsonObject& JsonObject::integer(std::string_view key, long long value) {
    return member(key, std::to_string(value));
}

JsonObject& JsonObject::numbers(std::string_view key, std::span<const float> values) {
    return member(key, toJsonArray(values));
}

JsonObject& JsonObject::object(std::string_view key, const JsonObject& value) {
    return member(key, value.str());
}

JsonObject& JsonObject::objects(std::string_view key, std::span<const JsonObject> values) {
    return member(key, toJsonArray(values));
}

JsonObject& JsonObject::member(std::string_view key, std::string_view json) {
    members_ += concat(members_.empty() ? "" : ", ", quote(key), ": ", json);
    return *this;
}

} // namespace kiln
