#pragma once

#include "lava/screens/context.h"

namespace lava {

/// The buttons that copy the room's code and a link to it.
class Invitation {
public:
    enum class Form { Code, Link };

    explicit Invitation(Context& context);

    bool offersLink() const { return !address_.empty(); }
    void copy(Form form);
    void advance(float seconds);
    /// It says for a moment that the copy has worked.
    std::string_view label(Form form) const;

private:
    Context& context_;
    std::string address_;
    Form asked_ = Form::Code;
    int copies_;
    float secondsLeft_ = 0;
};

} // namespace lava
