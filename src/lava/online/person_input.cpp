#include "lava/online/person_input.h"

namespace lava {
namespace {

enum PersonByte { Right, Forward, YawLow, YawHigh, PitchLow, PitchHigh, Switches, PersonBytes };
enum Switch { Here, Steering, VotesToSkip, Jump, ThrowRock, Shove };

static_assert(std::size_t{PersonBytes} * maxSeats <= sizeof(kiln::MachineInput));

} // namespace

void PersonInput::write(kiln::MachineInput& input, int profile) const {
    const auto bytes = std::span(input).subspan(static_cast<std::size_t>(profile) * PersonBytes);
    bytes[Right] = static_cast<std::uint8_t>(command.right);
    bytes[Forward] = static_cast<std::uint8_t>(command.forward);
    bytes[YawLow] = static_cast<std::uint8_t>(command.yaw);
    bytes[YawHigh] = static_cast<std::uint8_t>(command.yaw >> 8);
    bytes[PitchLow] = static_cast<std::uint8_t>(command.pitch);
    bytes[PitchHigh] = static_cast<std::uint8_t>(command.pitch >> 8);
    bytes[Switches] = static_cast<std::uint8_t>(std::bitset<8>()
                                                    .set(Here, here)
                                                    .set(Steering, steering)
                                                    .set(VotesToSkip, votesToSkip)
                                                    .set(Jump, command.jump)
                                                    .set(ThrowRock, command.throwRock)
                                                    .set(Shove, command.shove)
                                                    .to_ulong());
}

PersonInput PersonInput::read(const kiln::MachineInput& input, int profile) {
    const auto bytes = std::span(input).subspan(static_cast<std::size_t>(profile) * PersonBytes);
    const std::bitset<8> switches(bytes[Switches]);
    return {.here = switches[Here],
            .steering = switches[Here] && switches[Steering],
            .votesToSkip = switches[VotesToSkip],
            .command = {.right = static_cast<std::int8_t>(bytes[Right]),
                        .forward = static_cast<std::int8_t>(bytes[Forward]),
                        .yaw = static_cast<std::int16_t>(bytes[YawLow] | bytes[YawHigh] << 8),
                        .pitch = static_cast<std::int16_t>(bytes[PitchLow] | bytes[PitchHigh] << 8),
                        .jump = switches[Jump],
                        .throwRock = switches[ThrowRock],
                        .shove = switches[Shove]}};
}

} // namespace lava
