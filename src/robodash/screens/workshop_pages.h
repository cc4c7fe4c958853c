#pragma once

#include "robodash/screens/board.h"

namespace robodash {

/// What is under one of the workshop's tabs. Its own items on the board count from `firstItem`.
class WorkshopPage {
public:
    /// After the tabs.
    static constexpr int firstItem = 5;
    static constexpr int mostItems = 18;

    virtual ~WorkshopPage() = default;

    /// `index` counts from its first item.
    virtual void choose(int index) = 0;
    virtual void draw(float seconds) = 0;
};

/// Each places its items on the board, which must outlive it.
std::unique_ptr<WorkshopPage> createRobotsPage(Context& context, Board& board);
std::unique_ptr<WorkshopPage> createPaintsPage(Context& context, Board& board);
std::unique_ptr<WorkshopPage> createMissionsPage(Context& context, Board& board);
std::unique_ptr<WorkshopPage> createAssistsPage(Context& context, Board& board);

} // namespace robodash
