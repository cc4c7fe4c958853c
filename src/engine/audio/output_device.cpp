#include "engine/audio/output_device.h"

namespace kiln {
namespace {

// From AL/alext.h, which Emscripten lacks and which is too old on some systems.
constexpr ALCenum alcConnected = 0x313;
constexpr ALCenum alcPlaybackDevice = 0x19D4;
constexpr ALCenum alcDefaultDeviceChanged = 0x19D6;
using DeviceEventHandler = void (*)(ALCenum, ALCenum, ALCdevice*, ALCsizei, const ALCchar*, void*);
using SetDeviceEventHandler = void (*)(DeviceEventHandler, void*);
using EnableDeviceEvents = ALCboolean (*)(ALCsizei, const ALCenum*, ALCboolean);

// Looking for a device that is not there takes time out of a frame.
constexpr float secondsBetweenChecks = 0.5F;

// Emscripten's OpenAL has none of them, and asking it would link all that it does have, the microphone too.
constexpr bool isOpenAlSoft = KILN_OPENAL_SOFT;

bool hasAlcExtension(ALCdevice* device, const char* name) {
    return isOpenAlSoft && alcIsExtensionPresent(device, name) == ALC_TRUE;
}

template <class Function>
Function findAlcFunction(ALCdevice* device, const char* name) {
    return isOpenAlSoft ? reinterpret_cast<Function>(alcGetProcAddress(device, name)) : nullptr;
}

void noteDeviceEvent(ALCenum event, ALCenum kind, ALCdevice* /*device*/, ALCsizei /*length*/,
                     const ALCchar* /*message*/, void* changed) {
    if (event == alcDefaultDeviceChanged && kind == alcPlaybackDevice) {
        *static_cast<std::atomic<bool>*>(changed) = true;
    }
}

} // namespace

OutputDevice::OutputDevice()
    : device_(alcOpenDevice(nullptr)),
      context_(device_ != nullptr ? alcCreateContext(device_, nullptr) : nullptr) {
    if (!isOpen()) {
        return;
    }
    alcMakeContextCurrent(context_);
    if (hasAlcExtension(device_, "ALC_SOFT_reopen_device")) {
        reopen_ = findAlcFunction<decltype(reopen_)>(device_, "alcReopenDeviceSOFT");
    }
    listenForChanges(true);
}

OutputDevice::~OutputDevice() {
    if (isOpen()) {
        listenForChanges(false);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
    }
    if (device_ != nullptr) {
        alcCloseDevice(device_);
    }
}

void OutputDevice::listenForChanges(bool listening) {
    if (hasAlcExtension(device_, "ALC_SOFT_system_events")) {
        findAlcFunction<SetDeviceEventHandler>(device_, "alcEventCallbackSOFT")(
            listening ? noteDeviceEvent : nullptr, &defaultChanged_);
        findAlcFunction<EnableDeviceEvents>(device_, "alcEventControlSOFT")(1, &alcDefaultDeviceChanged,
                                                                            listening ? ALC_TRUE : ALC_FALSE);
    }
}

bool OutputDevice::followDefault(float seconds) {
    secondsToCheck_ -= seconds;
    if (reopen_ == nullptr || secondsToCheck_ > 0) {
        return false;
    }
    secondsToCheck_ = secondsBetweenChecks;
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_, alcConnected, 1, &connected);
    const bool wanted = defaultChanged_.exchange(false) || connected == ALC_FALSE;
    return wanted && reopen_(device_, nullptr, nullptr) == ALC_TRUE;
}

} // namespace kiln
