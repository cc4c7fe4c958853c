#pragma once

// Private to engine/audio.

#include <AL/alc.h>

#include <atomic>

namespace kiln {

/// The system's default sound device, with its context made current. It follows that default when a headset
/// is unplugged or plugged in, which takes OpenAL Soft 1.22 and 1.24. A browser does so by itself.
class OutputDevice {
public:
    OutputDevice();
    OutputDevice(const OutputDevice&) = delete;
    OutputDevice& operator=(const OutputDevice&) = delete;
    ~OutputDevice();

    bool isOpen() const { return context_ != nullptr; }
    /// Once a frame. Returns true when it has moved to a new device; the sources may have stopped by then.
    bool followDefault(float seconds);

private:
    void listenForChanges(bool listening);

    ALCdevice* device_;
    ALCcontext* context_;
    ALCboolean (*reopen_)(ALCdevice*, const ALCchar*, const ALCint*) = nullptr;
    /// Set from one of OpenAL's threads.
    std::atomic<bool> defaultChanged_ = false;
    float secondsToCheck_ = 0;
};

} // namespace kiln
