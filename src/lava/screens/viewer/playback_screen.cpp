#include "engine/share/clip_recorder.h"
#include "lava/screens/menu_screen.h"
#include "lava/screens/viewer/playback_view.h"
#include "lava/view/hud/figures.h"

namespace lava {
namespace {

constexpr std::array playbackSpeeds = {0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F};
constexpr int usualSpeed = 3;
constexpr int framesPerSkip = kiln::toTicks(5);
// A clip goes on for this long after its moment.
constexpr int clipAftermath = kiln::toTicks(1.3F);

/// The viewer: a timeline and a row of controls under a replay, and its clips.
class PlaybackScreen final : public kiln::Screen {
public:
    explicit PlaybackScreen(Context& context)
        : context_(context), theme_(context.theme), playback_(context.playback.value()), view_(context) {
        if (context.clipOnly) {
            filmFinale();
        }
    }

    void handleInput(float seconds) override {
        const kiln::Input& input = context_.input;
        if (clip_) {
            if (clip_->finished() || std::ranges::any_of(input.menuInputs(), &kiln::MenuInput::back)) {
                endClip();
            }
            return;
        }
        followPointer();
        for (const kiln::Pad& pad : input.pads()) {
            skip((pad.pressed(kiln::PadButton::RightShoulder) ? 1 : 0) -
                 (pad.pressed(kiln::PadButton::LeftShoulder) ? 1 : 0));
        }
        if (view_.isFree()) {
            view_.freeCamera().steer(input, theme_.canvas().screen().size.y, seconds);
        }
        for (const kiln::MenuInput& device : input.menuInputs()) {
            operate(device);
        }
    }

    void tick() override {
        if (clip_) {
            return clip_->takeTick() ? view_.step() : void();
        }
        for (due_ += running() ? playbackSpeeds[speed_] : 0; due_ >= 1; due_ -= 1) {
            view_.step();
        }
    }

    void animate(float seconds, float blend) override {
        const float speed = running() ? playbackSpeeds[speed_] : 0;
        clip_ ? view_.animate(clip_->takeSeconds(), 1)
              : view_.animate(seconds * speed, kiln::saturate(due_ + blend * speed));
    }

    void draw() override {
        const Area safe = theme_.safeArea();
        view_.draw();
        if (clip_) {
            theme_.logo(safe.around({11, 10}, {32, 16}));
            return clip_->draw(theme_, skin);
        }
        view_.drawStandings();
        if (!context_.screens.leaving() && context_.services.options.screenshot.empty()) {
            drawControls(safe);
        }
    }

    void pause() override { stopped_ = true; }

private:
    enum Item { Timeline, Back, Run, Speed, Camera, Clip, Save, ItemCount };
    enum class Drag { None, Timeline, Camera };

    bool running() const { return !stopped_ && !playback_.over() && drag_ != Drag::Timeline; }

    void operate(const kiln::MenuInput& input) {
        using Kind = kiln::MenuEvent::Kind;
        const kiln::MenuEvent event = context_.media.menuSounds.operate(menu_, input);
        const bool acts = event.kind == Kind::Chosen || event.kind == Kind::Adjusted;
        if (event.kind == Kind::Back || (acts && event.item == Back)) {
            leave();
        } else if (input.pause || (acts && event.item == Run) || (input.confirm && event.item == Timeline)) {
            stopped_ = running();
            if (playback_.over()) {
                view_.seek(0);
            }
        } else if (acts && event.item == Timeline && !input.click) {
            skip(event.step);
        } else if (acts && event.item == Speed) {
            speed_ = cycle(speed_, event.step, 0, playbackSpeeds.size() - 1);
        } else if (acts && event.item == Camera) {
            view_.turnCamera(event.step);
        } else if (acts && event.item == Clip) {
            resumeAt_ = playback_.frame();
            view_.seek(firstFrameOfClip(resumeAt_));
            clip_.emplace(context_.media.sharer);
        } else if (acts && event.item == Save) {
            context_.media.sharer.saveFile(Recording::fileEnding, playback_.recording().save());
        }
    }

    void skip(int steps) {
        if (steps != 0) {
            view_.seek(playback_.frame() + steps * framesPerSkip);
        }
    }

    void followPointer() {
        const kiln::Pointer pointer = context_.input.pointer();
        const Area safe = theme_.safeArea();
        const kiln::Rect bar = timelineIn(safe);
        if (context_.input.menuInputs().front().click) {
            drag_ = bar.grown(3 * safe.unit).contains(pointer.position) ? Drag::Timeline
                    : pointer.position.y < bar.corner.y                 ? Drag::Camera
                                                                        : Drag::None;
        }
        if (drag_ == Drag::Timeline) {
            const float share = kiln::progress(pointer.position.x, bar.corner.x, bar.at(1, 0).x);
            view_.seek(static_cast<int>(share * static_cast<float>(playback_.lastFrame())));
        } else if (drag_ == Drag::Camera && pointer.motion != glm::vec2(0) &&
                   !context_.input.menuInputs().front().click) {
            view_.freeCamera().turn(pointer.motion / theme_.canvas().screen().size.y);
        }
        drag_ = pointer.held ? drag_ : Drag::None;
    }

    int firstFrameOfClip(int moment) const {
        return std::max(0,
                        std::min(moment + clipAftermath, playback_.lastFrame()) - kiln::ClipRecorder::ticks);
    }

    // The last knock-out that was somebody's doing, or else how it ended.
    void filmFinale() {
        view_.seek(playback_.lastFrame());
        const State end = playback_.state();
        std::optional<Event> best;
        for (const Event& fall : playback_.knockOuts()) {
            const auto worth = [&end](const Event& each) {
                return each.other == noSeat ? 0 : end.hasWon(each.other) || each.other == end.loner ? 2 : 1;
            };
            best = worth(fall) > 0 && (!best || worth(fall) >= worth(*best)) ? fall : best;
        }
        best ? view_.seekKnockOut(*best, firstFrameOfClip(best->tick))
             : view_.seek(firstFrameOfClip(playback_.lastFrame()));
        clip_.emplace(context_.media.sharer);
    }

    void endClip() {
        if (context_.clipOnly) {
            return leave();
        }
        clip_.reset();
        view_.seek(resumeAt_);
    }

    void leave() const { context_.screens.go(context_.session ? ScreenId::Results : ScreenId::Title); }

    static kiln::Rect timelineIn(const Area& safe) { return safe.around({50, 84}, {140, 1.6F}); }

    void drawControls(const Area& safe) {
        const kiln::Rect row = safe.around({52, 93}, {160, 7.6F});
        theme_.panel(safe.around({50, 89}, {174, 19}), safe.unit);
        drawTimeline(safe);
        theme_.button(menu_, Back, partOfRow(row, 0, 0.1F), theme_.say("back"));
        theme_.button(menu_, Run, partOfRow(row, 0.112F, 0.225F),
                      theme_.say(running() ? "viewer.pause" : "viewer.play"));
        theme_.stepper(menu_, Speed, partOfRow(row, 0.237F, 0.39F),
                       theme_.say("percent", {std::to_string(std::lround(playbackSpeeds[speed_] * 100))}));
        theme_.stepper(menu_, Camera, partOfRow(row, 0.4F, 0.655F), view_.cameraName());
        theme_.button(menu_, Clip, partOfRow(row, 0.667F, 0.82F), theme_.say("share.clip"));
        theme_.button(menu_, Save, partOfRow(row, 0.832F, 1), theme_.say("viewer.save"));
    }

    // With a mark for each knock-out, in the colour of whoever dealt it.
    void drawTimeline(const Area& safe) {
        kiln::Canvas& canvas = theme_.canvas();
        const kiln::Rect bar = timelineIn(safe);
        const auto at = [&](int frame) {
            return bar.at(static_cast<float>(frame) / static_cast<float>(std::max(1, playback_.lastFrame())),
                          0.5F);
        };
        const auto disc = [&](glm::vec2 center, float size, glm::vec4 color) {
            canvas.box(kiln::Rect::around(center, glm::vec2(size * safe.unit)), {color, size * safe.unit});
        };
        menu_.placeSetting(Timeline, bar.grown(3 * safe.unit), at(playback_.frame()).x);
        canvas.box(bar, {skin.row, safe.unit});
        canvas.line(at(0), at(playback_.frame()), bar.size.y, ink::lava);
        for (const Event& fall : playback_.knockOuts()) {
            disc(at(fall.tick) - glm::vec2(0, 2.2F * safe.unit), 1.5F,
                 fall.other == noSeat ? ink::muted : brightColorOf(fall.other));
        }
        disc(at(playback_.frame()), menu_.focus() == Timeline ? 5 : 3.6F,
             menu_.focus() == Timeline ? ink::gold : ink::cream);
        canvas.text(safe.at(5.5F, 84), clockText(theme_, playback_.frame() / kiln::ticksPerSecond),
                    {.height = 4 * safe.unit});
        canvas.text(safe.at(94.5F, 84), clockText(theme_, playback_.lastFrame() / kiln::ticksPerSecond),
                    {.height = 4 * safe.unit, .color = ink::muted});
    }

    Context& context_;
    const Theme& theme_;
    Playback& playback_;
    PlaybackView view_;
    kiln::Menu menu_ = kiln::Menu::board(ItemCount, Run);
    std::optional<kiln::ClipRecorder> clip_;
    int resumeAt_ = 0;
    Drag drag_ = Drag::None;
    bool stopped_ = false;
    int speed_ = usualSpeed;
    /// The share of a frame that has passed since the last.
    float due_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createPlaybackScreen(Context& context) {
    return std::make_unique<PlaybackScreen>(context);
}

} // namespace lava
