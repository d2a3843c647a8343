#pragma once

#include "core/base/input_error.h"
#include "core/base/platform.h"
#include "core/findings/catalogue.h"
#include "core/machine/system.h"
#include "core/run/bench_program.h"
#include "core/work/work_job.h"
#include "tests/support/processes.h"
#include "tests/support/test_program.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace warpdesk::test {

inline constexpr int patienceMilliseconds = 240'000;

// An application that needs no display, and keeps its settings and cache out of the user's own.
class Sandbox {
public:
    Sandbox(int& argc, char** argv);

private:
    QTemporaryDir m_home;
    std::optional<QApplication> m_application;
};

// Sets an environment variable, or removes it, for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::optional<QString>& value);
    Q_DISABLE_COPY_MOVE(ScopedVariable)
    ~ScopedVariable();

private:
    const char* m_name;
    std::optional<QString> m_before;
};

// Children load support/fake_driver.cpp in place of the driver, for as long as this lives.
class FakeDriver {
public:
    explicit FakeDriver(const QString& mode);

private:
    ScopedVariable m_libraries;
    ScopedVariable m_mode;
    ScopedVariable m_visibleDevices{"CUDA_VISIBLE_DEVICES", std::nullopt};
};

// support/fake-conda is the micromamba on PATH, for as long as this lives.
class FakeConda {
public:
    explicit FakeConda(const QString& mode);

private:
    ScopedVariable m_toolkit;
    ScopedVariable m_searchPath;
    ScopedVariable m_mode;
};

// Unlike QTest::qWaitFor, this sleeps in the event loop and so never delays an event.
void waitUntil(const std::function<bool()>& condition);
[[nodiscard]] CommandOutput runPatiently(const Command& command);

struct CommandResult {
    int exitCode;
    QByteArray output;
    QString messages;
};

// The real command line, in `folder` and with no display.
void startWarpdesk(QProcess& process, const QStringList& arguments, const QString& folder);
[[nodiscard]] CommandResult callWarpdesk(const QStringList& arguments, const QString& folder);

// True under scripts/test-full, which adds the cases that are too slow for CI.
[[nodiscard]] bool runsEverything();

[[nodiscard]] const Machine& thisMachine();
[[nodiscard]] bool lessonsHaveGpuCode();
[[nodiscard]] inline bool lessonsEstimate()
{
    return !platform::isWindows;
}
// What follows the name of a kernel's series in a lesson that has run on the emulator.
[[nodiscard]] inline QString emulatorsCaveat()
{
    return lessonsEstimate() ? " (estimated, H100)" : " (emulated)";
}
[[nodiscard]] QString faultyLessons();
// The faulty lessons that have kernels, built as EmuDebug.
[[nodiscard]] QString faultyKernels();
[[nodiscard]] QByteArray sample(const QString& name);
void forgetSettings();

// On GPU 0 of this machine, if it has one.
[[nodiscard]] RunRequest requestFor(const QString& program, const QString& lesson, const QString& sizes = {});
[[nodiscard]] RunRequest emulatedRequestFor(BuildType type, const QString& lesson, const QString& sizes = {});
// 1, primes, and just past each tile that a step uses.
[[nodiscard]] QString awkwardSizes(const Lesson& lesson);
// The request to build that lesson if its Profile asks for that, and to run it.
[[nodiscard]] WorkRequest asLesson(const RunRequest& run);
[[nodiscard]] Run runJob(const WorkRequest& request);
[[nodiscard]] Run runJob(const RunRequest& request);
[[nodiscard]] QStringList idsOf(const QList<Finding>& findings);
[[nodiscard]] Timing timingOf(const Run& run, const QString& series);
// `warpdesk new` in `parent`, which must succeed. Gives the project's folder.
[[nodiscard]] QString makeProject(const QTemporaryDir& parent, const QString& name, const QStringList& options = {});
// `from` must be in the file.
void replaceIn(const QString& path, const QByteArray& from, const QByteArray& to);

// The message of the InputError that `action` throws; empty if it throws none.
template <typename Action>
[[nodiscard]] QString errorOf(Action action)
{
    try {
        static_cast<void>(action());
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace warpdesk::test

#define VERIFY_CONTAINS(text, part)                                \
    do {                                                           \
        const QString& wholeText = (text);                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText)); \
    } while (false)

#define REQUIRE_TOOLKIT()                                 \
    if (warpdesk::test::thisMachine().toolkits.isEmpty()) \
    QSKIP("This machine has no CUDA toolkit")

#define REQUIRE_GPU()                                 \
    if (warpdesk::test::thisMachine().gpus.isEmpty()) \
    QSKIP("This machine has no GPU")

#define REQUIRE_WINDOWS()               \
    if (!warpdesk::platform::isWindows) \
    QSKIP("This is for the Windows build")

// `what` is something that Windows lacks.
#define REQUIRE_LINUX_IF(condition, what)             \
    if (warpdesk::platform::isWindows && (condition)) \
    QSKIP("This needs " what)

#define REQUIRE_LINUX(what) REQUIRE_LINUX_IF(true, what)
#define REQUIRE_ESTIMATES()                 \
    if (!warpdesk::test::lessonsEstimate()) \
    QSKIP("This needs the lessons that estimate, of Linux")
#define REQUIRE_EMULATOR_COMPILER() REQUIRE_LINUX("EmuDebug or the emulator's compiler")
