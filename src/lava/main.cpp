#include "engine/app/app.h"
#include "lava/screens/lava_game.h"

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    return kiln::run(*host, lava::describeOnlineGame(kiln::createNetwork()));
}
