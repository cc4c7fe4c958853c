#include "lava/screens/context.h"

#include "lava/editor/arena_code.h"
#include "lava/screens/editor/arena_words.h"

#include <random>

namespace lava {

Context::Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const Launch& given)
    : services(engine), media(*engine.media), launch(given), flags(given.match), input(engine.media->input),
      screens(switcher), theme(*engine.media, engine.assets), sounds(engine.media->audio, engine.assets),
      world(*engine.media, engine.assets, sounds, flags.hour()),
      choices(engine.storage, engine.log, engine.media->preferences), progress(engine.storage, engine.log),
      library(engine.storage, engine.log),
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
        menuScene.emplace(services, world);
    }
    menuScene->turnTo(page);
    return *menuScene;
}

Context& Context::withoutScene() {
    if (menuScene) {
        menuScene->leave();
    }
    return *this;
}

bool Context::openCode(const kiln::Code& code, kiln::DeviceId device) {
    using Kind = kiln::Notices::Kind;
    if (code.kind == kiln::CodeKind::Room) {
        enterRoom(code, device);
        return true;
    }
    if (code.kind == kiln::CodeKind::Challenge) {
        const kiln::Result<Challenge> read = Challenge::read(code);
        challenge = read ? std::optional(*read) : std::nullopt;
        read ? screens.go(ScreenId::Challenge) : media.notices.show("code.newer_release", {}, Kind::Refusal);
        return challenge.has_value();
    }
    if (code.kind == kiln::CodeKind::Seed) {
        seed = code.seed;
        matchesBegun = 0;
    } else if (const kiln::Result<Blueprint> blueprint = unpackBlueprint(code.payload); !blueprint) {
        media.notices.show("notice.arena.refused", blueprint.error().message, Kind::Refusal);
        return false;
    } else if (Survey survey(*blueprint); !survey.playable()) {
        edit({.blueprint = *blueprint});
        return true;
    } else {
        media.notices.show(library.adopt(*blueprint) ? "notice.arena.kept" : "editor.full",
                           titleOf(theme, blueprint->name), Kind::Answer);
        party.adopt(std::move(survey.arena));
    }
    party.join(device);
    screens.go(ScreenId::Lobby);
    return true;
}

void Context::watch(std::shared_ptr<const Recording> what, bool asClip) {
    if (what) {
        playback.emplace(std::move(what));
        clipOnly = asClip;
        screens.go(ScreenId::Viewer);
    }
}

void Context::edit(ArenaLibrary::Entry entry) {
    workbench.emplace(std::move(entry));
    screens.go(ScreenId::Editor);
}

void Context::enterRoom(const std::optional<kiln::Code>& code, kiln::DeviceId device) {
    if (!launch.network) {
        return media.notices.show("online.failed.no_webrtc");
    }
    const kiln::RoomRequest desc{
        .code = code, .servers = launch.online.servers(), .seed = seed + matchesBegun};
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
