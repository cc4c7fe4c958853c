#include "engine/app/save_transfer.h"

namespace kiln {

SaveTransfer::SaveTransfer(Host& host, Storage& storage, const Log& log, const GameDesc& desc,
                           SavedFormat preferences)
    : host_(host), storage_(storage), log_(log), game_(desc.name), formats_(desc.savedFiles) {
    formats_.push_back(std::move(preferences));
}

Result<std::string> SaveTransfer::pack() const {
    return SaveBundle::pack(storage_, log_, game_, formats_);
}

Result<std::string> SaveTransfer::exportFile() const {
    const Result<std::string> text = pack();
    Result<std::string> place = text ? host_.offerFile(fileName(), *text) : text.error();
    if (!place) {
        log_.info("export", place.error().message);
    }
    return place;
}

void SaveTransfer::openOwnTab(Window& window) const {
    if (const Result<std::string> text = pack()) {
        window.openOwnTab(*text);
    } else {
        log_.info("export", text.error().message);
    }
}

Result<SaveBundle> SaveTransfer::read(const DroppedFile& file) const {
    // By SaveBundle::Refusal.
    constexpr std::array refusals = {"import.not_a_save", "import.other_game", "import.newer",
                                     "import.cut_off", "import.damaged"};
    if (!file.bytes) {
        log_.info("import", file.bytes.error().message);
        // The desktop has no picker, and looks for the one name.
        return Error{file.askedFor && host_.canQuit() ? "import.missing" : "import.unreadable"};
    }
    SaveBundle::Refusal why{};
    Result<SaveBundle> bundle = SaveBundle::parse(file.name, *file.bytes, game_, formats_, why);
    if (!bundle) {
        log_.info("import", bundle.error().message);
        return Error{refusals[static_cast<int>(why)]};
    }
    return bundle;
}

Result<> SaveTransfer::import(const SaveBundle& bundle) const {
    return bundle.unpack(storage_, log_) ? Result<>() : Error{"import.not_stored"};
}

} // namespace kiln
