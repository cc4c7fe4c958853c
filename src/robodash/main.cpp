#include "engine/app/app.h"
#include "robodash/screens/robodash_game.h"

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    return kiln::run(*host, robodash::describeOnlineGame(kiln::createNetwork()));
}
