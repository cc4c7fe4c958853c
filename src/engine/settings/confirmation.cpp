#include "engine/settings/confirmation.h"

namespace kiln {

void Confirmation::ask(std::string_view name, std::optional<DeviceId> asker, std::function<void()> onYes) {
    dialog_.emplace(Dialog::Question{.name = name,
                                     .text = std::string(texts_.get(concat("confirm.", name))),
                                     .yes = std::string(texts_.get(concat("confirm.", name, ".yes"))),
                                     .no = std::string(texts_.get("settings.cancel")),
                                     .asker = asker,
                                     .onYes = std::move(onYes)});
    input_.usePresses();
}

void Confirmation::handleInput() {
    for (const MenuInput& input : input_.menuInputs()) {
        const MenuEvent event = sounds_.operate(dialog_->menu(), dialog_->admit(input));
        if (event.kind == MenuEvent::Kind::Chosen || event.kind == MenuEvent::Kind::Back) {
            const std::function<void()> onYes = dialog_->question().onYes;
            dialog_.reset();
            input_.usePresses();
            if (Dialog::meansYes(event)) {
                confirmed_ += 1;
                onYes();
            }
            return;
        }
    }
}

} // namespace kiln
