#include "robodash/view/scenery/zone_art.h"

#include "engine/core/fields.h"
#include "engine/gfx/gpu_assets.h"

namespace robodash {
namespace {

enum ZoneFile { SceneryFile, SetPiecesFile, BackdropFile, GroundFile, SkyFile };

std::string pathOf(Zone zone, ZoneFile file) {
    constexpr std::array endings = {".txt", "_set_pieces.txt", "_backdrop.txt", "_ground.svg", "_sky.txt"};
    return kiln::concat("assets/robodash/images/", zoneNames[indexOf(zone)], endings[file]);
}

kiln::Result<Sky> parseSky(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    constexpr std::array<std::string_view, 3> keys = {"sky", "sun", "below"};
    warnings = file.audit(keys);
    std::vector<kiln::Fields> lines;
    for (const std::string_view key : keys) {
        const kiln::KeyValue* entry = file.find(key);
        if (entry == nullptr) {
            return file.errorAt(1, kiln::concat("there is no \"", key, "\" line"));
        }
        lines.emplace_back(entry->value);
    }
    const Sky sky{.top = lines[0].color("top"),
                  .middle = lines[0].color("middle"),
                  .horizon = lines[0].color("horizon"),
                  .sun = lines[1].pair("at", {-20, 20}),
                  .sunSize = lines[1].number("size", {0, 20}),
                  .sunColor = lines[1].color("colour"),
                  .sunGlow = lines[1].color("glow"),
                  .below = {lines[2].color("far"), lines[2].color("middle"), lines[2].color("near")}};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (const kiln::Result<> read = lines[index].finish(); !read) {
            return file.errorAt(file.find(keys[index])->line, read.error().message);
        }
    }
    return sky;
}

kiln::AssetKind<Sky> skyKind() {
    return {[](kiln::AssetSource& source) { return source.parseKeyValues(parseSky); }, [] { return Sky{}; }};
}

} // namespace

ZoneArt::ZoneArt(kiln::Device& device, kiln::AssetCache& assets, Zone which)
    : zone(which), scenery(assets.get(pathOf(which, SceneryFile), kiln::spriteSheetKind(device))),
      setPieces(assets.get(pathOf(which, SetPiecesFile), kiln::spriteSheetKind(device))),
      backdrop(assets.get(pathOf(which, BackdropFile), kiln::spriteSheetKind(device))),
      ground(assets.get(pathOf(which, GroundFile), kiln::textureKind(device))),
      sky(assets.get(pathOf(which, SkyFile), skyKind())) {
    constexpr int rows = 128;
    while (scenery->paintMore(rows) || setPieces->paintMore(rows) || backdrop->paintMore(rows) ||
           ground->paintMore(rows)) {
    }
}

// A file is opened only when the last is painted, so the long frames of parsing lie far apart.
bool ZoneArt::prepare(kiln::Device& device, kiln::AssetCache& assets, Zone zone) {
    constexpr int rows = 4;
    const auto sheetKind = kiln::spriteSheetKind(device, kiln::Painting::Gradually);
    const auto groundKind = kiln::textureKind(device, kiln::Painting::Gradually);
    return assets.get(pathOf(zone, SceneryFile), sheetKind)->paintMore(rows) ||
           assets.get(pathOf(zone, SetPiecesFile), sheetKind)->paintMore(rows) ||
           assets.get(pathOf(zone, BackdropFile), sheetKind)->paintMore(rows) ||
           assets.get(pathOf(zone, GroundFile), groundKind)->paintMore(rows);
}

void ZoneArt::forget(kiln::AssetCache& assets, Zone zone) {
    for (const ZoneFile file : {SceneryFile, SetPiecesFile, BackdropFile, GroundFile, SkyFile}) {
        assets.forget(pathOf(zone, file));
    }
}

} // namespace robodash
