#include "engine/core/state/state_archive.h"
#include "support/fakes.h"
#include "support/missed_fields.h"

namespace {

using namespace kiln;
using namespace support;

struct Forgetful {
    bool listed = false;
    bool hiddenInWhatCouldBePadding = false;
    int count = 0;

    static void visit(auto& self, auto& fields) { fields(self.listed, self.count); }
};

struct Careful {
    std::optional<int> seat;
    Pool<Forgetful, 2> items;
    float speed = 0;

    static void visit(auto& self, auto& fields) { fields(upTo(self.seat, 3), self.items, self.speed); }
};

TEST(StateFields, AMissedOneIsFoundHoweverDeepAndSmall) {
    FieldAudit audit;
    audit.check<Careful>();
    EXPECT_THAT(audit.faulty, ElementsAre(HasSubstr("Forgetful")));
}

TEST(StateFields, LoadingNamesWhatIsWrong) {
    const auto loading = [](const std::string& bytes) {
        Careful state;
        return loadFields(state, bytes, 7).error().message;
    };
    const std::string good = saveFields(Careful{.seat = 3}, 7);
    EXPECT_EQ(good, std::string("\x0E\x02\x06\0\0\0\0\0\0", 9));
    EXPECT_EQ(loading(good), "");
    EXPECT_THAT(loading(good.substr(0, 8)), HasSubstr("cut off"));
    EXPECT_THAT(loading(good + "!"), HasSubstr("more follows"));
    EXPECT_THAT(loading(saveFields(Careful{}, 8)), HasSubstr("rules"));
    EXPECT_THAT(loading(saveFields(Careful{.seat = 4}, 7)), HasSubstr("out of range at byte 3"));
    EXPECT_THAT(loading(saveFields(Careful{.speed = NAN}, 7)), HasSubstr("out of range"));
}

} // namespace
