#pragma once

#include "engine/platform/network.h"

#include <array>

namespace kiln {

/// From the system's own source, fit for keys.
std::string secureRandomBytes(std::size_t count);

/// The same, in the form that Mbed TLS calls.
int fillWithSecureRandom(void* unused, unsigned char* bytes, std::size_t count);

/// What follows from a room's secret.
class RoomKey {
public:
    /// Slow on purpose, so that a tracker cannot try every code against a topic.
    explicit RoomKey(std::string_view secret);

    /// The room's name at a tracker: 20 characters, as a torrent's hash has.
    const std::string& topic() const { return topic_; }

    /// Encrypts and authenticates, into text that JSON needs no escapes for.
    std::string seal(std::string_view message) const;
    /// Nothing, unless it was sealed with the same secret and is unchanged.
    std::optional<std::string> open(std::string_view sealed) const;

private:
    std::array<std::uint8_t, 32> key_{};
    std::string topic_;
};

/// A new pair of keys, whose hash is a peer's id. It keeps one who knows the secret from posing as another.
class Identity {
public:
    Identity();

    PeerId id() const;
    /// The message, behind the public key and a signature.
    std::string sign(std::string_view message) const;

private:
    std::string privateKey_;
    std::string publicKey_;
};

/// A view of what `Identity::sign` wrote.
class SignedMessage {
public:
    static std::optional<SignedMessage> read(std::string_view bytes);

    /// Neither is to be believed before `verify` has passed.
    PeerId signer() const;
    std::string_view text() const;

    /// It takes some milliseconds.
    bool verify() const;

private:
    explicit SignedMessage(std::string_view bytes) : bytes_(bytes) {}

    std::string_view bytes_;
};

} // namespace kiln
