#include "platform/desktop/sdl_window.h"

#include <memory>

namespace kiln {
namespace {

using Kind = WindowEvent::Kind;

// SDL's scancodes are the USB numbers too.
std::optional<WindowEvent> translateKey(const SDL_KeyboardEvent& event) {
    if (event.repeat != 0 || event.keysym.scancode >= static_cast<int>(Key::MouseLeft)) {
        return std::nullopt;
    }
    return WindowEvent{event.state == SDL_PRESSED ? Kind::KeyDown : Kind::KeyUp,
                       static_cast<Key>(event.keysym.scancode)};
}

std::optional<WindowEvent> translateButton(const SDL_MouseButtonEvent& event) {
    if (event.button > SDL_BUTTON_RIGHT) {
        return std::nullopt;
    }
    const int key = static_cast<int>(Key::MouseLeft) + event.button - SDL_BUTTON_LEFT;
    return WindowEvent{event.state == SDL_PRESSED ? Kind::KeyDown : Kind::KeyUp, static_cast<Key>(key)};
}

std::optional<WindowEvent> translateChange(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return WindowEvent{Kind::FocusGained};
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_HIDDEN:
        return WindowEvent{Kind::FocusLost};
    default:
        return std::nullopt;
    }
}

} // namespace

std::vector<std::string> preferredLanguages() {
    std::vector<std::string> codes;
    const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        codes.emplace_back(locale->language);
    }
    return codes;
}

SdlWindow::~SdlWindow() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Result<> SdlWindow::create(const std::string& title, glm::ivec2 size, Uint32 flags, bool es) {
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    // A finger is not a mouse here: it would throw a rock with every step.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                               flags | SDL_WINDOW_OPENGL);
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ == nullptr) {
        return Error{SDL_GetError()};
    }
    // Otherwise a held key opens the system's accent picker.
    SDL_StopTextInput();
    return {};
}

std::optional<WindowEvent> SdlWindow::nextEvent() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (const std::optional<WindowEvent> translated = translate(event)) {
            return translated;
        }
    }
    return std::nullopt;
}

std::optional<WindowEvent> SdlWindow::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translateKey(event.key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translateButton(event.button);
    case SDL_MOUSEMOTION:
        return WindowEvent{.kind = Kind::MouseMove,
                           .position = toPixels(event.motion.x, event.motion.y),
                           .motion = {event.motion.xrel, event.motion.yrel}};
    case SDL_MOUSEWHEEL:
        return WindowEvent{.kind = Kind::Wheel, .motion = {0, event.wheel.preciseY}};
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        // A trackpad reports its fingers too.
        if (SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
            return std::nullopt;
        }
        return WindowEvent{.kind = event.type == SDL_FINGERDOWN ? Kind::TouchDown
                                   : event.type == SDL_FINGERUP ? Kind::TouchUp
                                                                : Kind::TouchMove,
                           .position = glm::vec2(event.tfinger.x, event.tfinger.y) * glm::vec2(size()),
                           .finger = event.tfinger.fingerId};
    case SDL_WINDOWEVENT:
        return translateChange(event.window);
    case SDL_QUIT:
        return WindowEvent{Kind::Close};
    default:
        return std::nullopt;
    }
}

glm::ivec2 SdlWindow::size() const {
    glm::ivec2 pixels(0);
    SDL_GL_GetDrawableSize(window_, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

void* SdlWindow::findGlFunction(const char* name) const {
    return SDL_GL_GetProcAddress(name);
}

std::string SdlWindow::keyLabel(Key key) const {
    const auto place = static_cast<SDL_Scancode>(key);
    if (std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(place)); !printed.empty()) {
        return printed;
    }
    // The layout has nothing there, or an accent. SDL names every place but the one that US keyboards lack.
    return key == Key::IsoBackslash ? "<" : SDL_GetScancodeName(place);
}

glm::vec2 SdlWindow::toPixels(int x, int y) const {
    glm::ivec2 points(0);
    SDL_GetWindowSize(window_, &points.x, &points.y);
    return glm::vec2(x, y) * glm::vec2(size()) / glm::vec2(glm::max(points, 1));
}

} // namespace kiln
