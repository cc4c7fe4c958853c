#include "engine/sprites/sprite_sheet.h"

#include "engine/core/fields.h"

namespace kiln {

SpriteSheet::SpriteSheet(Device& device) : SpriteSheet(textureKind(device).standIn()) {}

SpriteSheet::SpriteSheet(Texture image)
    : image_(std::make_unique<Texture>(std::move(image))), missing_{{{.image = image_.get()}}} {}

Result<SpriteSheet> SpriteSheet::load(Device& device, AssetSource& source, Painting painting) {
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
    const std::string path = findImage(source, source.beside(imageName->value));
    const Result<std::string> bytes = source.readFile(path);
    Result<Texture> image = bytes ? decodeTexture(device, path, *bytes, painting) : bytes.error();
    if (!image) {
        return file->errorAt(imageName->line, image.error().message);
    }

    SpriteSheet sheet(std::move(*image));
    std::vector<std::string_view> keys;
    for (const KeyValue& entry : file->entries()) {
        keys.push_back(entry.key);
        if (&entry == imageName || &entry == scale) {
            continue;
        }
        if (const Result<> added = sheet.add(entry, *pixelsPerUnit); !added) {
            return file->errorAt(entry.line, added.error().message);
        }
    }
    source.warn(file->audit(keys));
    return sheet;
}

Result<> SpriteSheet::add(const KeyValue& entry, float pixelsPerUnit) {
    constexpr int mostFrames = 256;
    Fields fields(entry.value);
    const Rect cell{fields.pair("at", {0, maxImageSide}), fields.pair("size", {1, maxImageSide})};
    const glm::vec2 pivot = fields.pair("pivot", {-maxImageSide, maxImageSide}, cell.size / 2.0F) / cell.size;
    const int count = fields.integer("frames", 1, mostFrames, 1);
    const float rate = fields.number("rate", {0, 1000}, Animation().framesPerSecond);
    if (const Result<> read = fields.finish(); !read) {
        return read.error();
    }
    const glm::ivec2 whole = image_->desc().size;
    const glm::ivec2 end = cell.at(static_cast<float>(count), 1);
    if (end.x > whole.x || end.y > whole.y) {
        return Error{concat("it reaches outside the image, which is ", whole.x, " by ", whole.y)};
    }
    animations_[toLowerCase(entry.key)] =
        Animation::strip(Frame::cut(*image_, cell, pixelsPerUnit, {pivot.x, 1 - pivot.y}), count, rate);
    return {};
}

const Animation& SpriteSheet::animation(std::string_view name) const {
    const auto found = animations_.find(name);
    return found == animations_.end() ? missing_ : found->second;
}

AssetKind<SpriteSheet> spriteSheetKind(Device& device, Painting painting) {
    return {[&device, painting](AssetSource& source) { return SpriteSheet::load(device, source, painting); },
            [&device] { return SpriteSheet(device); }};
}

} // namespace kiln
