#include "engine/app/app.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

namespace {

class EndlessGame final : public kiln::Game {
public:
    void tick() override { ticks_ += 1; }
    int ticksPlayed() const override { return ticks_; }
    bool over() const override { return false; }
    void describe(kiln::JsonObject&) const override {}

private:
    int ticks_ = 0;
};

TEST(Headless, AGameThatNeverEndsIsGivenUp) {
    const support::TemporaryFolder folder;
    const std::string data = folder / "data";
    const auto host = support::createHost({"--headless", "--data-dir", data.c_str()});
    testing::internal::CaptureStderr();
    const int exitCode = kiln::run(*host, {.name = "endless", .create = [](const kiln::Services&) {
                                               return std::make_unique<EndlessGame>();
                                           }});
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("had not ended after 12 hours"));
    EXPECT_EQ(exitCode, 1);
}

} // namespace
