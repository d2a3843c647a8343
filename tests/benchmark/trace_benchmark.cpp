// What tracing costs a program, what following its advice gains, and how the window copes with a large Trace.

#include "core/base/files.h"
#include "core/trace/trace_exports.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/app.h"
#include "tests/support/traces.h"
#include "ui/results/results_page.h"
#include "ui/trace/timeline_view.h"
#include "ui/trace/trace_board.h"

namespace warpdesk::benchmark {
namespace {

constexpr int tracingRounds = 5;

QString builtSample(const QTemporaryDir& folder, const QString& name)
{
    const QString program = folder.filePath(QFileInfo(name).baseName());
    const test::CommandResult built
        = test::callWarpdesk({"build", installedPath("tests/samples/" + name), "-o", program}, folder.path());
    if (built.exitCode != 0)
        qFatal("%s", qPrintable(built.messages));
    return program;
}

// Each of these programs prints the time that it measured.
Seconds printedTime(const Command& command)
{
    const QString output = test::runPatiently(command).text;
    for (const QString& line : output.split('\n'))
        if (line.toDouble() > 0)
            return Seconds(line.toDouble());
    qFatal("%s", qPrintable(output));
}

std::pair<Seconds, Seconds> timeInTurns(const Command& first, const Command& second, int turns)
{
    std::array<QList<Seconds>, 2> times;
    for (int round = 0; round < turns; ++round) {
        times[0] << printedTime(first);
        times[1] << printedTime(second);
    }
    return {medianOf(times[0]), medianOf(times[1])};
}

qint64 peakMemoryBytes()
{
    const QString status = LocalSystem().readText("/proc/self/status");
    return status.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toLongLong() * 1024;
}

Rows openLargeTrace(const QString& path)
{
    test::App app;
    app.openPage("Results");
    QElapsedTimer clock;
    clock.start();
    app.find<ResultsPage>()->open({path});
    bool isShown = false;
    QObject::connect(app.find<TraceBoard>(), &TraceBoard::shown, [&] { isShown = true; });
    test::waitUntil([&] { return isShown; });
    auto* view = app.find<QWidget>("firstTrace")->findChild<TimelineView*>();
    view->viewport()->repaint();
    const Seconds opening = Nanoseconds(clock.nsecsElapsed());

    Seconds longestStall{};
    for (int zoom = 0; zoom < 18; ++zoom, view->zoom(2)) {
        for (int move = 0; move < 10; ++move) {
            clock.restart();
            QTest::keyClick(view, move < 5 ? Qt::Key_Right : Qt::Key_Left);
            view->viewport()->repaint();
            QCoreApplication::processEvents();
            longestStall = std::max<Seconds>(longestStall, Nanoseconds(clock.nsecsElapsed()));
        }
    }
    return {{"A Trace of a million activities: from opening it to its timeline", timeText(opening), "2 s"},
        {"  the longest stall in 180 pans, at 18 scales", timeText(longestStall), "50 ms"},
        {"  the most memory that the whole window used",
            formatValue(static_cast<double>(peakMemoryBytes()), Unit::Bytes), "300 MB"},
        {"  its file", formatValue(static_cast<double>(QFileInfo(path).size()), Unit::Bytes), ""}};
}

} // namespace

Rows measureTracing()
{
    if (test::thisMachine().gpus.isEmpty())
        return {};
    const QTemporaryDir folder;
    const QString program = builtSample(folder, "tracer/launches.cu");
    const auto bareAndTraced = [&](const QStringList& arguments) {
        return timeInTurns({program, arguments},
            {installedPath("bin/warpdesk"), QStringList{"trace", "--no-keep", program} + arguments}, tracingRounds);
    };
    const auto [bare, traced] = bareAndTraced({"200000", "0"});
    const auto [bareLong, tracedLong] = bareAndTraced({"5000", "100"});
    return {
        {"Tracing adds to each of 200,000 empty launches",
            QString("%1 (%2, against %3 bare)").arg(timeText(traced - bare), timeText(traced), timeText(bare)), "2 µs"},
        {"Tracing adds to 5,000 kernels of 100 µs", formatValue(tracedLong / bareLong - 1, Unit::Share, 2), "3%"}};
}

Rows measureAdvice()
{
    const QTemporaryDir folder;
    Rows rows;
    for (const QString& name : test::thisMachine().gpus.isEmpty() ? QStringList() : test::bottleneckPrograms()) {
        if (name.endsWith("error-ignored")) // mending it makes the program right, and not faster
            continue;
        const QString program = builtSample(folder, "bottlenecks/" + name + ".cu");
        const auto [before, after] = timeInTurns({program}, {program, {"mended"}}, 3);
        rows.append({"Following the advice of " + name,
            QString("%1 to %2 (%3)")
                .arg(timeText(before), timeText(after), formatValue(before / after, Unit::Ratio, 2)),
            "faster"});
    }
    return rows;
}

// It is opened in a fresh process, so that making it does not count towards the memory.
Rows measureLargeTrace()
{
    if (const QString path = qEnvironmentVariable("WARPDESK_LARGE_TRACE"); !path.isEmpty())
        return openLargeTrace(path);
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.json");
    writeFile(path, traceAsFile(test::traceOfLaunches(500'000)));
    const Command again{
        QCoreApplication::applicationFilePath(), {"--large-trace"}, {}, {{"WARPDESK_LARGE_TRACE", path}}};
    return {{test::runPatiently(again).text.trimmed()}};
}

} // namespace warpdesk::benchmark
