#include "platform/web/page.h"
#include "platform/web/web.h"

namespace kiln::web {
namespace {

/// A page cannot wait for a lock, so two tabs may write at once. Each then hears of the other's write, and
/// merges again.
class LocalStorage final : public Storage {
public:
    // Not from the URL: every upload to itch.io has a new path, and all its games share one origin.
    explicit LocalStorage(std::string_view game) : prefix_(concat("kiln/", game, "/")) {}

    Result<std::optional<std::string>> load(std::string_view name) const override {
        return page::load(concat(prefix_, name));
    }

    Result<> save(std::string_view name, std::string_view text) override {
        return page::save(concat(prefix_, name), std::string(text));
    }

    Result<> move(std::string_view name, std::string_view newName) override {
        return page::move(concat(prefix_, name), concat(prefix_, newName));
    }

    int lane() const override { return page::storageLane(); }
    int changes() const override { return page::storageChanges(); }
    bool lasting() const override { return page::storageLasts(); }

private:
    std::string prefix_;
};

} // namespace

std::unique_ptr<Storage> openStorage(std::string_view game) {
    return std::make_unique<LocalStorage>(game);
}

} // namespace kiln::web
