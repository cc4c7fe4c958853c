#include "robodash/run/challenge.h"

#include "engine/core/state/state_archive.h"

namespace robodash {

kiln::Result<Challenge> Challenge::read(const kiln::Code& code) {
    const kiln::Result<Challenge> challenge = kiln::unpackFields<Challenge>(code.payload);
    return challenge ? challenge : kiln::Error{"it names a rule or a robot that this release lacks"};
}

std::string Challenge::formatCode() const {
    return kiln::formatCode({codeRules.game, kiln::CodeKind::Challenge, 1, kiln::packFields(*this)});
}

std::string GhostFile::save() const {
    kiln::StateWriter writer;
    writer.text(kiln::packFields(challenge));
    writer.text(encodeGhost(ghost));
    return kiln::SharedFile::pack(format, writer.bytes);
}

std::optional<GhostFile> GhostFile::load(std::string_view file, kiln::SharedFile::Problem& why) {
    const kiln::SharedFile shared = kiln::SharedFile::unpack(format, file);
    why = shared.problem.value_or(kiln::SharedFile::Problem::Damaged);
    kiln::StateReader reader(shared.payload);
    const kiln::Result<Challenge> read = kiln::unpackFields<Challenge>(reader.text());
    kiln::Result<Ghost> decoded = decodeGhost(reader.text());
    if (!reader.finish() || !read || !decoded || decoded->track != read->track()) {
        return std::nullopt;
    }
    return GhostFile{*read, std::move(*decoded)};
}

} // namespace robodash
