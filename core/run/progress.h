#pragma once

#include "core/run/run.h"

namespace warpdesk {

struct Progress {
    enum class Stage {
        Building,
        Measuring,
        MeasuringBlocks,
        Running,
        Checking,
        SeekingRaces,
        AskingNvcc,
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

    [[nodiscard]] bool isOnTheWay() const { return stage >= Stage::Connecting; }
    // For a bar, which has no end to show while a job waits.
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
    return enumNames<Progress::Stage>(
        {{Building, "building"}, {Measuring, "measuring"}, {MeasuringBlocks, "measuring-blocks"}, {Running, "running"},
            {Checking, "checking"}, {SeekingRaces, "seeking-races"}, {AskingNvcc, "asking-nvcc"},
            {Connecting, "connecting"}, {CopyingWarpdesk, "copying-warpdesk"}, {Queued, "queued"}, {Looking, "looking"},
            {CopyingProject, "copying-project"}});
}

[[nodiscard]] QString describeProgress(const Progress& progress);
[[nodiscard]] QString describeEnding(Outcome outcome, Seconds elapsed);

} // namespace warpdesk
