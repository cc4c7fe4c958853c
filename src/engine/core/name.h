#pragma once

#include <array>
#include <charconv>
#include <string_view>

namespace kiln {

/// A name joined from pieces and small numbers without touching the heap, as frames and strings are asked
/// for many times a picture.
class Name {
public:
    template <class... Pieces>
    Name(const Pieces&... pieces) {
        (append(pieces), ...);
    }

    operator std::string_view() const { return {letters_.data(), length_}; }

private:
    void append(std::string_view piece) {
        length_ += piece.copy(letters_.data() + length_, letters_.size() - length_);
    }
    void append(int number) {
        char* end = std::to_chars(letters_.data() + length_, letters_.data() + letters_.size(), number).ptr;
        length_ = end - letters_.data();
    }

    std::array<char, 40> letters_{};
    std::size_t length_ = 0;
};

} // namespace kiln
