#pragma once

#include "engine/net/rollback/rollback_session.h"
#include "lava/online/table.h"

namespace lava {

struct OnlineSessionDesc {
    /// Every person in it is remote. The table says which are this machine's.
    SessionDesc match;
    Plan plan;
    /// This machine's, whether they have a seat or not.
    std::vector<Seat> people;
    /// It ends here, if the match has not before.
    std::optional<int> lastTick;
    /// Given the text of a report.
    std::function<void(const std::string&)> onDesync;
};

/// A match that a rollback session moves on, and no screen does. A pause is only a menu, under which a bot
/// stands in, and a skip is a vote.
class OnlineSession final : public Session, public kiln::RollbackGame {
public:
    explicit OnlineSession(const OnlineSessionDesc& desc);

    /// Before each update of the rollback session. While nobody is `looking`, as at a hidden tab, nothing is
    /// shown and bots stand in.
    void beginUpdate(int ownSlot, bool looking);
    /// After it.
    void endUpdate(const kiln::RollbackSession& rollback);
    /// For a newcomer's seat, which the plan does not know of.
    void dress(PersonId person, const Outfit& outfit);

    void tick() override {}
    Playhead animate(float seconds, float blend) override;
    void skip() override { voting_ = voting_ || canSkip(); }
    bool canSkip() const override;
    void retune(const Tuning&) override {}
    bool over() const override { return finished_ && Session::over(); }
    bool online() const override { return true; }
    glm::vec2 pendingLook(int seat) const override;

    /// Of the newest tick.
    const Table& table() const { return tableAt(state().tick); }
    bool voting() const { return voting_; }
    /// With the pads that they have now.
    std::vector<Seat> people() const;
    /// One of them has yet to be given a golem.
    bool someoneWaits() const;

    kiln::MachineInput readInput() override;
    void advance(const kiln::TickInputs& inputs) override;
    void correct(int tick, std::span<const kiln::TickInputs> inputs) override;
    void confirm(int tick) override { confirmTick(tick); }
    bool endsAt(int tick) const override;
    std::uint64_t hashAt(int tick) const override;
    std::string saveAt(int tick) const override;
    bool load(int tick, std::string_view saved) override;
    void desynced(int tick) override;
    using Session::readInput;

private:
    struct Person {
        Seat seat;
        /// Which golem they have.
        std::optional<int> place{};
        std::optional<Bot> autopilot{};
        /// Their newest, which counts a few ticks from now.
        Command issued{};
    };

    const Table& tableAt(int tick) const { return tables_[tick % tables_.size()]; }
    void simulate(const kiln::TickInputs& inputs);
    void followTable();
    Command commandOf(Person& person, int seat);
    glm::vec2 lookUnderWay(const Person& person, int seat) const;
    const Snapshot& withConfirmedScores();
    News sortNews();

    std::vector<Table> tables_;
    std::vector<Person> people_;
    int ownSlot_ = 0;
    std::optional<int> lastTick_;
    std::function<void(const std::string&)> onDesync_;

    bool looking_ = true;
    bool finished_ = false;
    float blend_ = 0;
    int ticksSkippable_ = 0;
    bool voting_ = false;
    Snapshot shown_;
    std::vector<Event> fresh_;
};

} // namespace lava
