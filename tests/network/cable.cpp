// cable DELAY_MS LOSS_PERCENT: a bad network cable between two new interfaces, near and far. Each way it
// delays every frame and loses some. It prints a line when they exist, and ends with its standard input.

#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <deque>
#include <random>
#include <string>
#include <tuple>

namespace {

using Clock = std::chrono::steady_clock;

struct Frame {
    Clock::time_point due;
    int to = 0;
    std::string bytes;
};

int openInterface(std::string_view name) {
    ifreq request{};
    request.ifr_flags = IFF_TAP | IFF_NO_PI;
    name.copy(request.ifr_name, IFNAMSIZ - 1);
    const int file = open("/dev/net/tun", O_RDWR);
    if (file < 0 || ioctl(file, TUNSETIFF, &request) < 0) {
        std::perror("cable: /dev/net/tun");
        std::exit(1);
    }
    return file;
}

} // namespace

int main(int argumentCount, char** arguments) {
    if (argumentCount != 3) {
        return 2;
    }
    const std::chrono::milliseconds delay(std::stoi(arguments[1]));
    std::bernoulli_distribution lost(std::stod(arguments[2]) / 100);
    std::mt19937 random;
    std::array<pollfd, 3> files{
        {{openInterface("near"), POLLIN}, {openInterface("far"), POLLIN}, {0, POLLIN}}};
    std::puts("ready");
    std::fflush(stdout);

    std::deque<Frame> inFlight;
    std::array<char, 2048> buffer{};
    while (files[2].revents == 0) {
        const auto wait = inFlight.empty() ? std::chrono::seconds(1) : inFlight.front().due - Clock::now();
        const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(wait).count();
        poll(files.data(), files.size(), std::max(0, static_cast<int>(milliseconds)));
        for (const int end : {0, 1}) {
            const ssize_t size =
                files[end].revents != 0 ? read(files[end].fd, buffer.data(), buffer.size()) : 0;
            if (size > 0 && !lost(random)) {
                inFlight.push_back(
                    {Clock::now() + delay, files[1 - end].fd, std::string(buffer.data(), size)});
            }
        }
        for (; !inFlight.empty() && inFlight.front().due <= Clock::now(); inFlight.pop_front()) {
            // An interface that is not up yet refuses it.
            std::ignore =
                write(inFlight.front().to, inFlight.front().bytes.data(), inFlight.front().bytes.size());
        }
    }
    return 0;
}
