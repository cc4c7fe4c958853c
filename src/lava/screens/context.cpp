#include "lava/screens/context.h"

#include <random>

namespace lava {

Context::Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const Launch& given)
    : services(engine), media(*engine.media), launch(given), flags(given.match), input(engine.media->input),
      screens(switcher), theme(*engine.media, engine.assets), sounds(engine.media->audio, engine.assets),
      world(*engine.media, engine.assets, sounds, flags.hour()),
      choices(engine.storage, engine.log, engine.media->preferences), progress(engine.storage, engine.log),
      seed(launch.online.seed().value_or(ignoresSaves() ? engine.options.seed.value_or(0)
                                                        : std::random_device()())),
      typedCode(launch.online.damagedCode()) {
    applyChoices();
    party.trial = flags.trial(engine.assets);
}

void Context::applyChoices() {
    if (!ignoresSaves()) {
        party.takeLobbyDefaults();
        choices.applyTo(party);
        progress.applyTo(party);
    }
    flags.applyTo(party);
}

bool Context::wantsMouse() const {
    return screens.isAt(ScreenId::Play) && !session->paused() && session->seatOf(kiln::keyboardDevice) &&
           !input.usingTouch();
}

MenuScene& Context::sceneAt(Page page) {
    if (!menuScene) {
        return menuScene.emplace(services, world, page);
    }
    menuScene->turnTo(page);
    return *menuScene;
}

void Context::enterRoom(const std::optional<kiln::Code>& code, kiln::DeviceId device) {
    if (!launch.network) {
        return media.notices.show("online.failed.no_webrtc");
    }
    const OnlineDesc desc{.code = code, .servers = launch.online.servers(), .seed = seed + matchesBegun};
    online.reset();
    party.people.clear();
    party.join(device);
    online = std::make_unique<Online>(onlineDependencies(), desc);
    screens.go(ScreenId::Joining);
}

Online::Dependencies Context::onlineDependencies() {
    return {*launch.network,  party,       services.assets, services.host.assetFiles(),
            services.storage, services.log};
}

void Context::askToLeaveRoom(kiln::DeviceId asker) {
    media.confirmation.ask("leave_room", asker, [this] { screens.go(ScreenId::Title); });
}

} // namespace lava
