#include "engine/sprites/sprite_sheet.h"

#include "engine/core/fields.h"

namespace kiln {
namespace {

/// One line of an index, in the image's stated pixels.
struct Cell {
    const KeyValue* entry = nullptr;
    Rect first;
    glm::vec2 pivot{};
    int count = 1;
    float rate = 0;
};

Result<Cell> parseCell(const KeyValue& entry) {
    constexpr int mostFrames = 256;
    Fields fields(entry.value);
    Cell cell{&entry, {fields.pair("at", {0, maxImageSide}), fields.pair("size", {1, maxImageSide})}};
    cell.pivot =
        fields.pair("pivot", {-maxImageSide, maxImageSide}, cell.first.size / 2.0F) / cell.first.size;
    cell.count = fields.integer("frames", 1, mostFrames, 1);
    cell.rate = fields.number("rate", {0, 1000}, Animation().framesPerSecond);
    const Result<> read = fields.finish();
    return read ? Result<Cell>(cell) : read.error();
}

/// All but "image" and "scale".
Result<std::vector<Cell>> parseCells(const KeyValueFile& file, std::string_view only) {
    std::vector<Cell> cells;
    for (const KeyValue& entry : file.entries()) {
        if (&entry == file.find("image") || &entry == file.find("scale") ||
            (!only.empty() && &entry != file.find(only))) {
            continue;
        }
        const Result<Cell> cell = parseCell(entry);
        if (!cell) {
            return file.errorAt(entry.line, cell.error().message);
        }
        cells.push_back(*cell);
    }
    return cells;
}

} // namespace

SpriteSheet::SpriteSheet(Device& device) : SpriteSheet(textureKind(device).standIn()) {}

SpriteSheet::SpriteSheet(Texture image)
    : image_(std::make_unique<Texture>(std::move(image))), missing_{{{.image = image_.get()}}} {}

Result<SpriteSheet> SpriteSheet::load(Device& device, AssetSource& source, Painting painting,
                                      std::string_view only) {
    const Result<KeyValueFile> file = source.readKeyValues();
    if (!file) {
        return file.error();
    }
    const KeyValue* imageName = file->find("image");
    const KeyValue* scale = file->find("scale");
    if (imageName == nullptr || scale == nullptr) {
        return file->errorAt(1, R"(a sprite sheet needs an "image" and a "scale")");
    }
    const Result<float> pixelsPerUnit = parseNumber(scale->value, 1, maxImageSide);
    if (!pixelsPerUnit) {
        return file->errorAt(scale->line, pixelsPerUnit.error().message);
    }
    const Result<std::vector<Cell>> cells = parseCells(*file, only);
    if (!cells) {
        return cells.error();
    }
    if (!only.empty() && !cells->empty()) {
        painting.detail.top = cells->front().first.corner.y;
        painting.detail.bottom = cells->front().first.at(0, 1).y;
    }
    const std::string path = findImage(source, source.beside(imageName->value));
    Result<std::string> bytes = source.readFile(path);
    Result<PaintedImage> image =
        bytes ? paintImage(device, path, std::move(*bytes), painting) : bytes.error();
    if (!image) {
        return file->errorAt(imageName->line, image.error().message);
    }

    SpriteSheet sheet(std::move(image->texture));
    const glm::ivec2 whole = image->statedSize;
    const Rect& painted = image->coverage;
    for (const auto& [entry, first, pivot, count, rate] : *cells) {
        if (const glm::ivec2 end = first.at(static_cast<float>(count), 1);
            end.x > whole.x || end.y > whole.y) {
            return file->errorAt(entry->line,
                                 concat("it reaches outside the image, which is ", whole.x, " by ", whole.y));
        }
        const Frame frame{sheet.image_.get(),
                          {(first.corner - painted.corner) / painted.size, first.size / painted.size},
                          first.size / *pixelsPerUnit,
                          {pivot.x, 1 - pivot.y}};
        sheet.animations_[toLowerCase(entry->key)] = Animation::strip(frame, count, rate);
    }
    std::vector<std::string_view> keys;
    for (const KeyValue& entry : file->entries()) {
        keys.push_back(entry.key);
    }
    source.warn(file->audit(keys));
    return sheet;
}

const Animation& SpriteSheet::animation(std::string_view name) const {
    const auto found = animations_.find(name);
    return found == animations_.end() ? missing_ : found->second;
}

AssetKind<SpriteSheet> spriteSheetKind(Device& device, const Painting& painting) {
    return {[&device, painting](AssetSource& source) { return SpriteSheet::load(device, source, painting); },
            [&device] { return SpriteSheet(device); }};
}

} // namespace kiln
