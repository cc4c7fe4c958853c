#pragma once

#include "engine/platform/host.h"
#include "engine/ui/notices.h"

namespace kiln {

/// Hands the player what is to be sent on: codes, links, pictures and files.
class Sharer {
public:
    struct Dependencies {
        Host& host;
        Window& window;
        Device& device;
        Canvas& canvas;
        Notices& notices;
        const Log& log;
    };
    enum class Form { Code, Link };

    /// The game's name begins those of the files.
    Sharer(const Dependencies& engine, std::string game);

    bool offersLink() const { return !address_.empty(); }
    /// `servers` is as --servers gave it, for a room's link.
    void copy(Form form, std::string_view code, std::string_view servers = {});
    /// In the string table: `usual`, or for a moment that the copy has worked.
    std::string_view labelOf(Form form, std::string_view usual = {}) const;
    /// Once a frame.
    void advance(float seconds);

    /// Under a new name that has this ending. The player is told where it is, or why not.
    void saveFile(std::string_view ending, std::string_view bytes);
    /// What has been drawn in the safe area so far, as a PNG.
    void savePicture();
    /// The same at this size.
    Image takePicture(glm::ivec2 size);
    /// It arrives as if dropped. Where there is no picker, the player is told to drop it.
    void askForFile();

    /// Of the last that was saved, for the status.
    const std::string& lastFile() const { return lastFile_; }

private:
    Dependencies engine_;
    std::string game_;
    std::string address_;
    Form copied_ = Form::Code;
    int copies_;
    float secondsLeft_ = 0;
    std::string lastFile_;
    std::int64_t lastFileTime_ = 0;
};

} // namespace kiln
