#include "lava/screens/launch.h"

#include "lava/editor/arena_code.h"
#include "lava/editor/survey.h"

namespace lava {
namespace {

kiln::Result<> checkCode(const kiln::Code& code, const kiln::Options& options) {
    if (code.kind != kiln::CodeKind::Arena) {
        const kiln::Result<Challenge> challenge = Challenge::read(code);
        return challenge || code.kind != kiln::CodeKind::Challenge ? kiln::Result<>() : challenge.error();
    }
    const kiln::Result<Blueprint> blueprint = unpackBlueprint(code.payload);
    const kiln::Result<Arena> arena = blueprint ? readArenaText(blueprint->format()) : blueprint.error();
    // One that cannot be played opens in the editor, if there are menus.
    return arena || (blueprint && !options.skipsMenus()) ? kiln::Result<>() : arena.error();
}

kiln::Result<> readReplay(Launch& launch, const kiln::Files& files) {
    if (launch.replayPath.empty()) {
        return {};
    }
    if (launch.online.wanted() || launch.online.code()) {
        return kiln::Error{"--replay goes with no room and no code"};
    }
    const kiln::Result<std::string> bytes = files.read(launch.replayPath, kiln::DroppedFile::maxBytes);
    kiln::SharedFile::Problem why{};
    std::optional<Recording> recording = bytes ? Recording::load(*bytes, why) : std::nullopt;
    if (!recording) {
        return kiln::Error{"--replay: " + (bytes ? kiln::concat(launch.replayPath, ": ", describe(why))
                                                 : bytes.error().message)};
    }
    launch.replay = std::make_shared<Recording>(std::move(*recording));
    return {};
}

} // namespace

void Launch::addTo(kiln::Flags& flags) {
    match.addTo(flags);
    online.addTo(flags);
    flags.addText("replay", "FILE", "Watch a saved match", replayPath);
}

kiln::Result<> Launch::settle(const kiln::Options& options, const kiln::Host& host, const kiln::Log& log) {
    kiln::Result<> settled =
        online.settle(options, host.startedByLink(), network.get(),
                      [&options](const kiln::Code& code) { return checkCode(code, options); });
    settled = settled ? readReplay(*this, host.playerFiles()) : settled;
    return settled ? match.settle(options, host.playerFiles(), log, online.wanted()) : settled;
}

std::optional<Challenge> Launch::applyCode(Party& party, kiln::AssetCache& assets) const {
    const std::optional<kiln::Code>& code = online.code();
    if (code && code->kind == kiln::CodeKind::Arena) {
        party.adopt(Survey(*unpackBlueprint(code->payload)).arena);
    } else if (code && code->kind == kiln::CodeKind::Challenge) {
        party.trial = Challenge::read(*code)->load(assets);
        return *Challenge::read(*code);
    }
    return std::nullopt;
}

} // namespace lava
