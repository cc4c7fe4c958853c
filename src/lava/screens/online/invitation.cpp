#include "lava/screens/online/invitation.h"

#include "engine/share/link.h"

namespace lava {

Invitation::Invitation(Context& context)
    : context_(context), address_(kiln::findLinkAddress("lava", context.services.host, context.media.window,
                                                        context.services.log)),
      copies_(context.media.window.copies()) {}

void Invitation::copy(Form form) {
    const Online& online = *context_.online;
    asked_ = form;
    context_.media.window.copyText(
        form == Form::Code ? online.code() : kiln::formatLink(address_, online.code(), online.servers()));
}

void Invitation::advance(float seconds) {
    constexpr float secondsShown = 2;
    const int copies = context_.media.window.copies();
    secondsLeft_ = std::exchange(copies_, copies) != copies ? secondsShown : secondsLeft_ - seconds;
}

std::string_view Invitation::label(Form form) const {
    return context_.theme.say(secondsLeft_ > 0 && form == asked_ ? "code.copied"
                              : form == Form::Code               ? "code.copy"
                                                                 : "code.copy_link");
}

} // namespace lava
