#include "engine/app/app.h"

#include "engine/app/application.h"

namespace kiln {

int run(Host& host, GameDesc desc) {
    App app(host, std::move(desc));
    if (const std::optional<EarlyExit> exit = app.start()) {
        exit->code == 0 ? host.showText(exit->message) : host.showFailure(exit->message);
        return exit->code;
    }
    host.run(app);
    return app.exitCode();
}

} // namespace kiln
