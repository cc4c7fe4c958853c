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

/// Opens a zone's pictures, each as finely as the screen shows it, and leaves them to be painted.
struct ZoneLoader {
    static kiln::Painting paintingAt(float scale) {
        return {.detail = {scale}, .mipmaps = false, .gradual = true};
    }
    /// A backdrop is drawn at half the scenery's pixels to a metre, and stays as the widest view shows it.
    float backdropScale() const { return std::min(1.75F * detail, 1.0F); }
    Zone downloaded() const { return assets.complete() ? zone : Zone::Scrapfields; }

    kiln::Asset<kiln::SpriteSheet> sheet(Zone owner, ZoneFile file, float scale) const {
        return assets.get(pathOf(owner, file), kiln::spriteSheetKind(device, paintingAt(scale)));
    }
    kiln::Asset<kiln::SpriteSheet> scenery() const { return sheet(downloaded(), SceneryFile, detail); }
    kiln::Asset<kiln::SpriteSheet> setPieces() const { return sheet(zone, SetPiecesFile, detail); }
    kiln::Asset<kiln::SpriteSheet> backdrop() const {
        return sheet(downloaded(), BackdropFile, backdropScale() / 2);
    }
    kiln::Asset<ZoneArt::Strip> inFocus() const {
        const auto load = [&gpu = device, painting = paintingAt(backdropScale())](
                              kiln::AssetSource& source) -> kiln::Result<ZoneArt::Strip> {
            kiln::Result<kiln::SpriteSheet> strip = kiln::SpriteSheet::load(gpu, source, painting, "near");
            // The whole backdrop has said what is wrong.
            return ZoneArt::Strip{strip ? std::move(*strip) : kiln::SpriteSheet(gpu)};
        };
        return assets.get<ZoneArt::Strip>(pathOf(downloaded(), BackdropFile), {load, {}});
    }
    kiln::Asset<kiln::Texture> ground() const {
        return assets.get(pathOf(downloaded(), GroundFile),
                          kiln::textureKind(device, paintingAt(std::min(1.25F * detail, 1.0F))));
    }

    /// A file is opened only when the last is painted, so the long frames of parsing lie far apart.
    bool paintMore(int rows) const {
        return scenery()->paintMore(rows) || setPieces()->paintMore(rows) || backdrop()->paintMore(rows) ||
               inFocus()->sheet.paintMore(rows) || ground()->paintMore(rows);
    }

    kiln::Device& device;
    kiln::AssetCache& assets;
    Zone zone;
    float detail;
};

} // namespace

ZoneArt ZoneArt::load(kiln::Device& device, kiln::AssetCache& assets, Zone zone, float detail) {
    constexpr int rows = 128;
    const ZoneLoader loader{device, assets, zone, detail};
    while (loader.paintMore(rows)) {
    }
    return {zone,
            loader.scenery(),
            loader.setPieces(),
            loader.backdrop(),
            loader.inFocus(),
            loader.ground(),
            assets.get(pathOf(zone, SkyFile), skyKind())};
}

bool ZoneArt::prepare(kiln::Device& device, kiln::AssetCache& assets, Zone zone, float detail) {
    constexpr int rows = 4;
    return ZoneLoader{device, assets, zone, detail}.paintMore(rows);
}

void ZoneArt::forget(kiln::AssetCache& assets, Zone zone, bool keepSlowest) {
    for (const ZoneFile file : {SceneryFile, SetPiecesFile, BackdropFile, GroundFile, SkyFile}) {
        if (!keepSlowest || (file != SceneryFile && file != BackdropFile)) {
            assets.forget(pathOf(zone, file));
        }
    }
}

} // namespace robodash
