#include "engine/share/link.h"

#include <cctype>

namespace kiln {

std::string findLinkAddress(std::string_view game, const Host& host, const Window& window, const Log& log) {
    constexpr std::size_t maxBytes = 2000;
    const std::string name = concat("assets/", game, "/address.txt");
    if (!host.assetFiles().has(name)) {
        return window.address();
    }
    const Result<std::string> text = host.assetFiles().read(name, maxBytes);
    std::string_view rest = text ? std::string_view(*text) : "";
    const std::string_view address = takeWord(rest);
    if ((address.starts_with("https://") || address.starts_with("http://")) && trim(rest).empty()) {
        return std::string(address.substr(0, address.find('#')));
    }
    log.warning("assets", name, ": it must hold one address that begins with https://, in UTF-8");
    return window.address();
}

std::string formatLink(std::string_view address, std::string_view code, std::string_view servers) {
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    std::string link = concat(address, address.find('?') == std::string_view::npos ? '?' : '&');
    link += servers.empty() ? "" : "servers=";
    for (const char letter : servers) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain =
            std::isalnum(byte) != 0 || std::string_view(".-:/,").find(letter) != std::string_view::npos;
        link += plain ? concat(letter) : concat('%', hexDigits[byte / 16], hexDigits[byte % 16]);
    }
    return concat(link, servers.empty() ? "" : "&", "code=", code);
}

} // namespace kiln
