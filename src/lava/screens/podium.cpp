#include "lava/screens/podium.h"

#include "lava/content/content.h"

namespace lava {
namespace {

constexpr glm::vec3 cameraPosition(3.3F, 2.9F, 12.5F);
constexpr float stageFieldOfView = kiln::radians(43);
constexpr float dropHeight = 2.5F;

} // namespace

Podium::Podium(Context& context)
    : context_(context), simulation_({.arenas = {loadPodium(context.services.assets)},
                                      .tuning = *loadTuning(context.services.assets)}) {
    // With the match over, the golems are free to move and nothing else happens.
    simulation_.restore({.round = 1, .phase = Phase::MatchOver, .seats = maxSeats});
    context_.world.show(simulation_);
}

void Podium::enter(int seat, glm::vec2 spot) {
    State state = simulation_.state();
    const auto toCamera = static_cast<int>(yawOf(flat(cameraPosition) - spot) / radiansPerAngleUnit);
    state.golems[seat] = {
        .alive = true, .position = raised(spot, dropHeight), .yawUnits = static_cast<std::int16_t>(toCamera)};
    simulation_.restore(state);
}

void Podium::remove(int seat) {
    State state = simulation_.state();
    state.golems[seat].alive = false;
    simulation_.restore(state);
}

void Podium::crown(int seat) {
    State state = simulation_.state();
    state.winner = seat;
    simulation_.restore(state);
}

void Podium::tick() {
    simulation_.step({});
    context_.world.observeTick();
}

kiln::Camera Podium::draw(const Area& stage) {
    // The stage frames the same picture on any screen; a taller one only sees more above and below.
    const kiln::Rect screen = context_.theme.canvas().screen();
    View view{
        {.position = cameraPosition,
         .fieldOfView = 2 * std::atan(std::tan(stageFieldOfView / 2) * screen.size.y / stage.rect.size.y),
         .viewport = screen}};
    view.camera.lookAt({cameraPosition.x, 1.6F, 0});
    context_.world.draw({&view, 1});
    return view.camera;
}

} // namespace lava
