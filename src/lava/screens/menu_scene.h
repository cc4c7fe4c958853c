#pragma once

#include "lava/match/session.h"
#include "lava/view/actors/podium.h"
#include "lava/view/actors/signs.h"
#include "lava/view/world_view.h"

namespace lava {

enum class Page { Title, Help, Lobby, Variants, Wardrobe, Trials, Results, Bare };

/// The world that the menus stand in. Bots fight there for ever, and the camera glides from page to page.
class MenuScene {
public:
    MenuScene(const kiln::Services& services, WorldView& world);

    /// The camera glides there, or cuts there if the world has been showing something else.
    void turnTo(Page page);
    /// The world is about to show something else. The scene waits, since a new one would hold up the results.
    void leave() { shown_ = false; }
    /// The current page's. Its layout is in hundredths of the picture's height, from its own middle.
    Signs& signs() { return signs_[static_cast<int>(page_)]; }
    Podium& podium() { return podium_; }
    const kiln::Camera& camera() const { return camera_; }
    /// From 0 while the camera is on its way to 1 when it is there, for what is drawn over the picture.
    float arrival() const { return kiln::progress(glide_, 0.7F, 1); }

    void tick();
    void animate(float seconds, float blend, bool withSigns = true);
    void draw();

private:
    void enter(Page page);

    const kiln::Services& services_;
    WorldView& world_;
    Session fight_;
    Podium podium_;
    std::vector<Signs> signs_;

    bool shown_ = false;
    Page page_ = Page::Title;
    kiln::Camera camera_;
    kiln::Transform departure_;
    /// From 0 to 1.
    float glide_ = 1;
    float seconds_ = 0;
};

} // namespace lava
