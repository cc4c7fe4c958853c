#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kiln {

/// Writes one JSON object on one line.
class JsonObject {
public:
    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& flag(std::string_view key, bool value);
    JsonObject& number(std::string_view key, float value);
    JsonObject& integer(std::string_view key, long long value);
    JsonObject& numbers(std::string_view key, std::span<const float> values);
    JsonObject& object(std::string_view key, const JsonObject& value);
    JsonObject& objects(std::string_view key, std::span<const JsonObject> values);

    std::string str() const { return '{' + members_ + '}'; }

private:
    JsonObject& member(std::string_view key, std::string_view json);

    std::string members_;
};

} // namespace kiln
