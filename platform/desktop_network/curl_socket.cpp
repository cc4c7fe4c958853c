#include "platform/desktop_network/curl_socket.h"

#include <curl/curl.h>

#include <array>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <utility>

namespace kiln {
namespace {

constexpr std::size_t maxUnsentMessages = 64;
constexpr int maxReadsPerCall = 64;

void trustSystemRoots(CURL* handle) {
#ifdef _WIN32
    curl_easy_setopt(handle, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
#else
    // One download serves every system, and each keeps them in a place of its own.
    const std::array<const char*, 5> bundles{
        std::getenv("SSL_CERT_FILE"), "/etc/ssl/certs/ca-certificates.crt",
        "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"};
    for (const char* bundle : bundles) {
        if (std::error_code unused; bundle && std::filesystem::exists(bundle, unused)) {
            curl_easy_setopt(handle, CURLOPT_CAINFO, bundle);
            return;
        }
    }
#endif
}

class CurlSocket final : public WebSocket {
public:
    CurlSocket(std::string address, const Log& log) : address_(std::move(address)), log_(log) {
        constexpr long onlyConnectWebSocket = 2;
        curl_easy_setopt(handle_, CURLOPT_URL, address_.c_str());
        curl_easy_setopt(handle_, CURLOPT_CONNECT_ONLY, onlyConnectWebSocket);
        curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
        // Or else closing it would wait for a look-up that hangs.
        curl_easy_setopt(handle_, CURLOPT_QUICK_EXIT, 1L);
        // A refusal's page would go to standard output.
        curl_easy_setopt(handle_, CURLOPT_FAILONERROR, 1L);
        curl_easy_setopt(
            handle_, CURLOPT_WRITEFUNCTION,
            +[](char*, std::size_t, std::size_t, void*) { return std::size_t{0}; });
        trustSystemRoots(handle_);
        curl_multi_add_handle(multi_, handle_);
    }

    ~CurlSocket() override {
        curl_multi_remove_handle(multi_, handle_);
        curl_easy_cleanup(handle_);
        curl_multi_cleanup(multi_);
    }

    CurlSocket(const CurlSocket&) = delete;
    CurlSocket& operator=(const CurlSocket&) = delete;

    ChannelState state() const override { return state_; }

    void send(std::string_view text) override {
        if (state_ != ChannelState::Open) {
            return;
        }
        if (unsent_.empty()) {
            text.remove_prefix(sendSome(text));
        }
        if (!text.empty()) {
            unsent_.emplace_back(text);
        }
        if (unsent_.size() > maxUnsentMessages) {
            close("it takes no messages");
        }
    }

    std::optional<std::string_view> receive() override {
        if (state_ == ChannelState::Connecting) {
            connect();
        }
        while (state_ == ChannelState::Open && !unsent_.empty() &&
               unsent_.front().erase(0, sendSome(unsent_.front())).empty()) {
            unsent_.pop_front();
        }
        return readMessage();
    }

private:
    void connect() {
        int count = 0;
        curl_multi_perform(multi_, &count);
        if (const CURLMsg* outcome = curl_multi_info_read(multi_, &count)) {
            state_ = ChannelState::Open;
            passed(outcome->data.result);
        }
    }

    std::size_t sendSome(std::string_view text) {
        std::size_t sent = 0;
        passed(curl_ws_send(handle_, text.data(), text.size(), &sent, 0, CURLWS_TEXT));
        return sent;
    }

    std::optional<std::string_view> readMessage() {
        for (int read = 0; read < maxReadsPerCall && state_ == ChannelState::Open; ++read) {
            std::size_t size = 0;
            const curl_ws_frame* frame = nullptr;
            if (!passed(curl_ws_recv(handle_, message_.data() + filled_, message_.size() - filled_, &size,
                                     &frame))) {
                break;
            }
            if ((frame->flags & CURLWS_CLOSE) != 0) {
                close("it has closed the connection");
            } else if ((frame->flags & (CURLWS_TEXT | CURLWS_BINARY)) != 0) {
                filled_ += size;
                if (filled_ > maxMessageBytes) {
                    close("its message is too long");
                } else if (frame->bytesleft == 0 && (frame->flags & CURLWS_CONT) == 0) {
                    return std::string_view(message_.data(), std::exchange(filled_, 0));
                }
            }
        }
        return std::nullopt;
    }

    bool passed(CURLcode code) {
        if (code != CURLE_OK && code != CURLE_AGAIN) {
            close(curl_easy_strerror(code));
        }
        return code == CURLE_OK;
    }

    void close(std::string_view cause) {
        state_ = ChannelState::Closed;
        log_.info("network", address_, ": ", cause);
    }

    std::string address_;
    const Log& log_;
    CURL* handle_ = curl_easy_init();
    CURLM* multi_ = curl_multi_init();
    ChannelState state_ = ChannelState::Connecting;
    std::deque<std::string> unsent_;
    /// With room for a control frame after the longest message.
    std::array<char, maxMessageBytes + 128> message_{};
    std::size_t filled_ = 0;
};

} // namespace

std::unique_ptr<WebSocket> openCurlSocket(const std::string& address, const Log& log) {
    return std::make_unique<CurlSocket>(address, log);
}

} // namespace kiln
