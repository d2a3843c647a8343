#pragma once

#include "core/base/background.h"
#include "core/replay/replay.h"
#include "core/work/program_job.h"
#include "core/work/work_result.h"

#include <QTemporaryDir>

namespace warpdesk {

// Which block of a program to replay.
struct ReplayChoice {
    QString kernel = {}; // empty for the first that is launched
    int launch = 1;
    Triple block = {}; // one beyond the grid's edge stands for the one at that edge
    std::optional<Finding> problem = {}; // to look for instead. One that names no block stands for any
    QList<qint64> sizes = {}; // at which a bench program had that Problem
    bool onlyLists = false; // the launches, for which the program runs to its end

    static void fields(auto& self, auto&& field)
    {
        field("kernel", self.kernel);
        field("launch", self.launch);
        field("block", self.block);
        field("problem", self.problem);
        field("sizes", self.sizes);
        field("onlyLists", self.onlyLists);
    }
};

// The choice that shows one of a result's Findings.
[[nodiscard]] ReplayChoice choiceToShow(const Finding& problem, const WorkResult& result);

// A program that an earlier job built. It serves again while its sources and its Profile are the same, since a single
// file would otherwise be compiled for each recording.
struct EarlierBuild {
    QString program;
    Profile profile;
    QString sources; // a hash of them all

    [[nodiscard]] static EarlierBuild of(const WorkResult& result);

    static void fields(auto& self, auto&& field)
    {
        field("program", self.program);
        field("profile", self.profile);
        field("sources", self.sources);
    }
};

// The build of a program with the emulator's checks, and what to replay of it. core/workspace/replays.h makes these.
struct ReplayRequest : WorkRequest {
    ReplayChoice choice;
    QList<EarlierBuild> builds = {};

    static void fields(auto& self, auto&& field)
    {
        WorkRequest::fields(self, field);
        field("choice", self.choice);
        field("builds", self.builds);
    }
};

struct KernelLaunches {
    QString kernel;
    int count = 0;

    static void fields(auto& self, auto&& field)
    {
        field("kernel", self.kernel);
        field("count", self.count);
    }
};

struct ReplayResult {
    std::optional<Replay> replay;
    QList<KernelLaunches> launches; // as far as the program got, in the order of each kernel's first
    EarlierBuild build = {};

    static void fields(auto& self, auto&& field)
    {
        field("replay", self.replay);
        field("launches", self.launches);
        field("build", self.build);
    }
};

// Builds a program if need be, and runs it until the chosen block has been recorded.
class ReplayJob final : public JobOf<ReplayResult> {
public:
    using Request = ReplayRequest;
    static constexpr const char* kind = "replay";

    explicit ReplayJob(Request request);

private:
    void begin() override;
    // Ends the job if `step` throws InputError.
    void attempt(const std::function<void()>& step);
    void buildUnlessBuiltFrom(const SourceState& sources);
    void useBuild(const EarlierBuild& build);
    void useLesson(const Lesson& lesson, Sweep sweep, const Profile& profile);
    void run();
    void runThen(const QList<EnvironmentChange>& variables, const std::function<void(const ProgramResult&)>& then);
    void findProblemOnEmulator();
    [[nodiscard]] QList<EnvironmentChange> recordingVariables() const;
    void collect(const ProgramResult& ran);
    [[nodiscard]] QList<Finding> whyNoReplay(const ProgramResult& ran) const;

    Request m_request;
    ProgramRequest m_program;
    QTemporaryDir m_folder;
    Background m_background{this};
};

} // namespace warpdesk
