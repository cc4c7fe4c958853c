#pragma once

#include <algorithm>

namespace kiln {

/// Allows so much a second, and up to one second's worth at once.
class TokenBucket {
public:
    explicit TokenBucket(double perSecond) : perSecond_(perSecond), tokens_(perSecond) {}

    bool take(double amount, double now) {
        tokens_ = std::min(perSecond_, tokens_ + (now - filledAt_) * perSecond_);
        filledAt_ = now;
        const bool allowed = tokens_ >= amount;
        tokens_ -= allowed ? amount : 0;
        return allowed;
    }

private:
    double perSecond_;
    double tokens_;
    double filledAt_ = 0;
};

} // namespace kiln
