#pragma once

#include "core/job/outcome.h"

namespace warpdesk {

// What a job is doing now, and how far it has got.
struct Progress {
    enum class Stage {
        Starting,
        Building,
        Measuring,
        MeasuringBlocks,
        Running,
        Checking,
        SeekingRaces,
        AskingNvcc,
        ReadingTrace,
        Tuning,
        TimingLeaders,
        TestingCard,
        LoadingCard,
        BuildingTestKernel,
        RunningTestKernel,
        Downloading,
        Unpacking,
        // On the way to another machine
        Connecting,
        CopyingWarpdesk,
        Queued, // `done` jobs are ahead, among `total` that wait
        Looking,
        CopyingProject,
    };

    Stage stage = Stage::Measuring;
    int done = 0;
    int total = 0; // 0 where the end is not known
    QStringList arguments = {};

    [[nodiscard]] bool isReachingRemote() const { return stage >= Stage::Connecting; }
    // The length of a progress bar, or 0 for a bar with no end.
    [[nodiscard]] int steps() const { return stage == Stage::Queued ? 0 : total; }
    bool operator==(const Progress&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("stage", self.stage);
        field("done", self.done);
        field("total", self.total);
        field("arguments", self.arguments);
    }
};

constexpr auto namesOf(Progress::Stage /*tag*/)
{
    using enum Progress::Stage;
    return enumNames<Progress::Stage>({{Starting, "starting"}, {Building, "building"}, {Measuring, "measuring"},
        {MeasuringBlocks, "measuring-blocks"}, {Running, "running"}, {Checking, "checking"},
        {SeekingRaces, "seeking-races"}, {AskingNvcc, "asking-nvcc"}, {ReadingTrace, "reading-trace"},
        {Tuning, "tuning"}, {TimingLeaders, "timing-leaders"}, {TestingCard, "testing-card"},
        {LoadingCard, "loading-card"}, {BuildingTestKernel, "building-test-kernel"},
        {RunningTestKernel, "running-test-kernel"}, {Downloading, "downloading"}, {Unpacking, "unpacking"},
        {Connecting, "connecting"}, {CopyingWarpdesk, "copying-warpdesk"}, {Queued, "queued"}, {Looking, "looking"},
        {CopyingProject, "copying-project"}});
}

[[nodiscard]] QString describeProgress(const Progress& progress);
[[nodiscard]] QString describeEnding(Outcome outcome, Seconds elapsed);

} // namespace warpdesk
