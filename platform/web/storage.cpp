#include "platform/web/page.h"
#include "platform/web/web.h"

#include <cstdlib>

namespace kiln::web {
namespace {

using PageText = std::unique_ptr<char, void (*)(void*)>;

class LocalStorage final : public Storage {
public:
    // Not from the URL: every upload to itch.io has a new path, and all its games share one origin.
    explicit LocalStorage(std::string_view game) : prefix_(concat("kiln/", game, "/")) {}

    Result<std::optional<std::string>> load(std::string_view name) const override {
        bool failed = false;
        const PageText text(pageLoad(concat(prefix_, name).c_str(), &failed), std::free);
        if (failed) {
            return refusal(name, text);
        }
        return text ? std::optional<std::string>(text.get()) : std::nullopt;
    }

    Result<> save(std::string_view name, std::string_view text) override {
        const PageText failure(pageSave(concat(prefix_, name).c_str(), std::string(text).c_str()), std::free);
        return failure ? refusal(name, failure) : Result<>();
    }

private:
    static Error refusal(std::string_view name, const PageText& reason) {
        return {concat(name, ": the browser's storage gave a ", reason.get())};
    }

    std::string prefix_;
};

} // namespace

std::unique_ptr<Storage> openStorage(std::string_view game) {
    return std::make_unique<LocalStorage>(game);
}

} // namespace kiln::web
