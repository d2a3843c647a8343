#include "core/base/files.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/project_window.h"

#include <QThread>

namespace warpdesk::benchmark {
namespace {

using Steady = std::chrono::steady_clock;

constexpr int firstRunRounds = 3;
constexpr int rebuildRounds = 9;

template <typename Work>
Seconds wallTimeOf(Work work)
{
    const auto started = Steady::now();
    work();
    return Steady::now() - started;
}

// New, Create and Run.
QStringList measureFirstRun(const QString& button, const QString& title, BuildType type)
{
    QList<Seconds> times;
    bool isVerified = true;
    for (int round = 0; round < firstRunRounds; ++round) {
        test::ProjectApp app;
        app.workspace.setBuildType(type, Subject::OwnCode);
        const bool canRun = isEmulated(type) || app.workspace.placement().device;
        times << wallTimeOf([&] {
            app.create(button);
            isVerified &= app.press(canRun ? "runProject" : "buildProject").outcome == Outcome::Completed;
        });
    }
    const bool ran = isEmulated(type) || !test::thisMachine().gpus.isEmpty();
    return {QString("Page to %1: %2, %3%4")
                .arg(ran ? "a verified run" : "a built program", title, nameOf(type), isVerified ? "" : ", FAILED"),
        timeText(medianOf(times)), "20 s"};
}

Rows measureRebuild(const QString& system, BuildType type)
{
    test::ProjectApp app;
    app.workspace.setBuildType(type, Subject::OwnCode);
    app.create("newProjectButton", system);
    bool isBuilt = app.press("buildProject").outcome == Outcome::Completed;
    const QString folder = app.page()->workbench()->project().path;
    const QString jobs = QString::number(QThread::idealThreadCount());
    const Command tool = system == "CMake"
        ? Command{"cmake", {"--build", "--preset", nameOf(type), "--parallel", jobs}, folder}
        : Command{"make", {"-j" + jobs, "TYPE=" + nameOf(type)}, folder};
    const auto edit = [&] {
        app.editor()->append("// an edit\n");
        app.editor()->save();
    };
    QList<Seconds> bare;
    QList<Seconds> inWindow;
    QList<Seconds> byCommand;
    for (int round = 0; round < rebuildRounds; ++round) {
        edit();
        bare << wallTimeOf([&] { isBuilt &= test::runPatiently(tool).result.succeeded(); });
        app.editor()->append("// unsaved\n");
        inWindow << wallTimeOf([&] { isBuilt &= app.press("buildProject").outcome == Outcome::Completed; });
        edit();
        byCommand << wallTimeOf([&] {
            isBuilt &= test::callWarpdesk({"build", folder, "--type", nameOf(type)}, {}).exitCode == 0;
        });
    }
    const QString title = QString("Rebuild, %1, %2%3: ").arg(system, nameOf(type), isBuilt ? "" : ", FAILED");
    const auto overhead = [&](const QList<Seconds>& times) {
        return QString::asprintf("%+.1f%%", 100 * (medianOf(times) / medianOf(bare) - 1));
    };
    return {{title + "the bare tool", timeText(medianOf(bare))}, {title + "the window", overhead(inWindow), "+10%"},
        {title + "warpdesk build", overhead(byCommand), "+10%"}};
}

QList<BuildType> typesAtHand()
{
    if (test::thisMachine().toolkits.isEmpty())
        return {BuildType::EmuChecked};
    return {BuildType::EmuChecked, BuildType::Release};
}

} // namespace

Rows measureFirstRuns()
{
    Rows rows;
    for (const BuildType type : typesAtHand())
        rows << measureFirstRun("newProjectButton", "vector-add", type)
             << measureFirstRun("newBenchmark", "benchmark", type);
    test::forgetSettings();
    return rows;
}

Rows measureRebuilds()
{
    Rows rows;
    for (const BuildType type : typesAtHand())
        rows << measureRebuild("CMake", type) << measureRebuild("Makefile", type);
    test::forgetSettings();
    return rows;
}

} // namespace warpdesk::benchmark
