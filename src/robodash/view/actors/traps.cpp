#include "robodash/view/actors/traps.h"

namespace robodash {
namespace {

class TrapPainter {
public:
    TrapPainter(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const Trap& trap)
        : batch_(batch), art_(art), trap_(trap), seconds_(moment.seconds),
          pose_(trap.poseAt(moment.now.tick)), top_(trap.base + glm::vec2(0, trap.height())),
          head_(glm::mix(trap.poseAt(moment.before.tick).head, pose_.head, moment.blend)),
          tremble_(0.07F * pose_.warning * std::sin(seconds_ * 70), 0) {}

    void press() const {
        chain(top_, head_ + tremble_);
        put("trap.head", head_ + tremble_);
        put("trap.base", top_);
    }

    void thresher() const {
        put("trap.head", head_, -seconds_ * 14);
        const float end = trap_.reach() + 0.5F;
        for (int metre = 0; metre < static_cast<int>(2 * end); ++metre) {
            put("trap.link", trap_.base + glm::vec2(static_cast<float>(metre) + 0.5F - end, 0));
        }
        for (const float side : {-1.0F, 1.0F}) {
            batch_.add({frame("trap.base"), trap_.base + glm::vec2(side * (end + 0.3F), 0), {-side, 1}});
        }
    }

    void pendulum() const {
        for (const float across : {-1.0F, 0.0F, 1.0F}) {
            put("girder", top_ + glm::vec2(across, 0.45F));
        }
        chain(top_, head_);
        put("trap.head", head_, angleOf(head_ - top_) + kiln::pi / 2);
        put("trap.base", top_);
    }

    void steam() const {
        // A wisp gathers over the grate before each jet.
        const float size = pose_.harm ? 1 + 0.08F * std::sin(seconds_ * 30) : 0.45F * pose_.warning;
        if (pose_.harm) {
            chain(head_, trap_.base);
        }
        batch_.add(
            {frame("trap.head"), head_ + glm::vec2(0, 0.6F * pose_.warning) + tremble_, glm::vec2(size)});
        put("trap.base", trap_.base + tremble_);
    }

    void lightning() const {
        if (pose_.harm) {
            chain(top_, trap_.base, std::sin(seconds_ * 60) < 0 ? -1 : 1);
        }
        put("trap.base", trap_.base);
        batch_.add({frame("trap.head"), top_ + tremble_ + glm::vec2(0, 0.1F * std::sin(seconds_ * 2)),
                    glm::vec2(1 + 0.12F * pose_.warning)});
    }

    /// Red light in all the space that it is about to strike.
    void warn() const {
        const glm::vec4 color = kiln::faded(ink::danger, 0.45F * pose_.warning);
        batch_.add({.position = (trap_.base + top_) / 2.0F,
                    .scale = {2 * trap_.reach(), trap_.height()},
                    .color = kiln::faded(color, 0.15F),
                    .bottomColor = color});
    }

private:
    const kiln::Frame& frame(std::string_view name) const { return art_.zone.scenery->frame(name); }
    void put(std::string_view name, glm::vec2 position, float rotation = 0) const {
        batch_.add({.frame = frame(name), .position = position, .rotation = rotation});
    }

    /// Links of about a metre, each of which hangs from its top.
    void chain(glm::vec2 from, glm::vec2 to, float mirror = 1) const {
        const float length = glm::distance(from, to);
        const float links = std::ceil(length);
        for (int link = 0; link < static_cast<int>(links); ++link) {
            batch_.add({frame("trap.link"),
                        glm::mix(from, to, static_cast<float>(link) / links),
                        {mirror, length / links},
                        angleOf(to - from) + kiln::pi / 2});
        }
    }

    kiln::SpriteBatch& batch_;
    const Art& art_;
    const Trap& trap_;
    float seconds_;
    Trap::Pose pose_;
    glm::vec2 top_;
    glm::vec2 head_;
    glm::vec2 tremble_;
};

} // namespace

void drawTrap(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const Trap& trap) {
    constexpr std::array painters = {&TrapPainter::press, &TrapPainter::thresher, &TrapPainter::pendulum,
                                     &TrapPainter::steam, &TrapPainter::lightning};
    const TrapPainter painter(batch, art, moment, trap);
    painter.warn();
    (painter.*painters[indexOf(trap.zone)])();
}

} // namespace robodash
