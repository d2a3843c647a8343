#pragma once

#include "core/build/build.h"
#include "core/work/program_job.h"
#include "core/work/work_request.h"

// The race and memory checks of a user's bench program, which follow its Run and make up its Check.
namespace warpdesk {

struct BenchCheckRequest {
    WorkRequest work;
    Profiles resolved;
    Profile built; // what `program` was built with
    QString program;
    Lesson lesson;
    Sweep sweep; // the sizes to check, with every block size
    QList<qint64> spareSizes; // larger sizes to go on to, if no launch in the sweep has several blocks
    std::function<Build(const Profile& profile)> build; // the same program for another build type. It blocks
    std::function<void(const QString& shellLine)> onCommand;
    std::function<void(const QString& line)> onLine;
    std::optional<qint64> countedSize = {}; // the smallest of the Run that the checks follow
    // Lets compute-sanitizer work beside the emulator. Not for every program, since two copies may write the same file.
    bool mayRunTwiceAtOnce = false;
};

struct BenchCheckResult {
    Checks checks;
    QList<Finding> findings; // a blocker is a fault; a check that could not run gives a note
    QList<Diagnostic> diagnostics;
    QString output;
    std::optional<QList<AccessCount>> accesses; // at countedSize, for a Run as EmuChecked
};

// The checks are slow, so they take few of the sizes: the two smallest, and the one that is least likely to fill its
// last block.
[[nodiscard]] QList<qint64> sizesToCheck(QList<qint64> sizes);

// Stops at the first fault. It blocks.
[[nodiscard]] BenchCheckResult checkBench(const BenchCheckRequest& request);

} // namespace warpdesk
