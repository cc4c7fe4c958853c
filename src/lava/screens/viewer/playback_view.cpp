#include "lava/screens/viewer/playback_view.h"

#include "lava/screens/menu_screen.h"
#include "lava/view/hud/hud_parts.h"
#include "lava/view/split_screen.h"

namespace lava {

PlaybackView::PlaybackView(Context& context) : context_(context), playback_(context.playback.value()) {
    for (int each = 0; each < maxSeats; ++each) {
        if (playback_.state().occupied(each)) {
            seats_.push_back(each);
        }
    }
    // A trial has one golem that matters.
    if (const auto hero = std::ranges::find(seats_, playback_.state().loner); hero != seats_.end()) {
        shot_ = FirstOfGolems + 2 * static_cast<int>(hero - seats_.begin());
    }
    context_.world.dress(playback_.recording().outfits);
    context_.world.show(playback_.snapshot());
    context_.feed.clear();
    orbit_.frame(playback_.snapshot().stage->arena.radius());
}

void PlaybackView::seek(int frame) {
    playback_.seek(frame);
    context_.world.cutTo(playback_.snapshot());
    context_.feed.clear();
    spectator_ = Spectator();
    knockOut_.reset();
    chaseYaw_.reset();
}

void PlaybackView::step() {
    if (playback_.over()) {
        return;
    }
    playback_.tick();
    context_.world.observe(playback_.snapshot(), playback_.events());
    for (const Event& event : playback_.events()) {
        context_.feed.react(event);
    }
}

void PlaybackView::seekKnockOut(const Event& fall, int firstFrame) {
    const Highlight highlight = playback_.seekHighlight(fall);
    const Snapshot atBlow = playback_.snapshot();
    seek(firstFrame);
    knockOut_.emplace(context_.world, highlight, atBlow);
}

void PlaybackView::turnCamera(int step) {
    shot_ = cycle(shot_, step, Action, FirstOfGolems + 2 * static_cast<int>(seats_.size()) - 1);
    knockOut_.reset();
    chaseYaw_.reset();
}

std::pmr::string PlaybackView::cameraName() const {
    const Theme& theme = context_.theme;
    return shot_ < FirstOfGolems
               ? theme.say(shot_ == Action ? "viewer.action" : "viewer.free", {})
               : theme.say(throughEyes() ? "viewer.eyes" : "viewer.behind", {theme.name(seat())});
}

OrbitCamera& PlaybackView::freeCamera() {
    shot_ = Free;
    return orbit_;
}

void PlaybackView::animate(float seconds, float blend) {
    context_.world.animate(seconds, blend);
    context_.feed.advance(seconds);
    spectator_.advance(context_.world, seconds);
    if (knockOut_) {
        knockOut_->follow(context_.world, seconds);
    }
    if (shot_ >= FirstOfGolems) {
        const float yaw = context_.world.stance(seat()).yaw;
        chaseYaw_ = yaw - kiln::wrapAngle(yaw - chaseYaw_.value_or(yaw)) * std::exp(-4 * seconds);
    }
}

View PlaybackView::view(const kiln::Rect& screen) const {
    if (knockOut_) {
        return knockOut_->view(screen, 6);
    }
    if (shot_ < FirstOfGolems || !playback_.state().golems[seat()].alive) {
        return shot_ == Free ? orbit_.view(screen) : spectator_.view(screen);
    }
    if (throughEyes()) {
        const kiln::Transform eye = context_.world.eye(seat());
        return {{eye.position, eye.rotation, fieldOfViewFor(screen), screen}, seat()};
    }
    const glm::vec3 head = context_.world.stance(seat()).position + up * golemHeight;
    const glm::vec2 heading = headingOf(chaseYaw_.value_or(0));
    const glm::vec3 wanted = head + raised(heading * -6.5F, 2.8F);
    const std::optional<kiln::physics3d::Hit> wall = playback_.snapshot().castRay(head, wanted);
    kiln::Camera camera{.position = wall ? glm::mix(head, wall->point, 0.9F) : wanted,
                        .fieldOfView = fieldOfViewFor(screen) * 0.9F,
                        .viewport = screen};
    camera.lookAt(head + raised(heading * 4.0F, -0.5F));
    return {camera};
}

void PlaybackView::draw() const {
    const View shown = view(context_.theme.canvas().screen());
    context_.world.draw({&shown, 1});
}

void PlaybackView::drawStandings() const {
    const Theme& theme = context_.theme;
    if (playback_.snapshot().stage->mode != Mode::Trial) {
        const Seat nobody;
        lava::drawStandings({theme, context_.world, seats_.front(), nobody},
                            {theme.canvas().screen(), theme.safeArea().unit});
    }
    context_.feed.draw(theme);
}

} // namespace lava
