#pragma once

#include <span>
#include <utility>

namespace kiln {

class Gl;

/// Something on the graphics card that can be made again after the context has been lost.
class Restorable {
public:
    /// A texture's name before the loss, and now.
    using Renaming = std::pair<unsigned, unsigned>;

    Restorable(const Restorable&) = delete;
    Restorable& operator=(const Restorable&) = delete;

protected:
    /// With null, there is nothing to restore.
    explicit Restorable(Gl* gl);
    Restorable(Restorable&& other) noexcept : Restorable(other.gl_) {}
    Restorable& operator=(Restorable&& other) noexcept;
    ~Restorable();

private:
    friend class Gl;

    /// Everything does this first, and then the next, by when every texture is there to be used.
    virtual Renaming restore() { return {}; }
    virtual void relink(std::span<const Renaming> /*textures*/) {}

    Gl* gl_;
};

} // namespace kiln
