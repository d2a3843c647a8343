#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/machine/system.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/app.h"
#include "ui/doctor/doctor_page.h"
#include "ui/plots/plot_file.h"
#include "ui/plots/plot_widget.h"
#include "ui/project/project_page.h"
#include "ui/style/theme.h"

#include <QLabel>
#include <QTabBar>

namespace warpdesk::benchmark {
namespace {

using Steady = std::chrono::steady_clock;

QString residentMemory()
{
    const QString kibibytes = LocalSystem().readText("/proc/self/status").section("VmRSS:", 1).section("kB", 0, 0);
    return QString("%1 MB").arg(qRound(kibibytes.toDouble() * 1024 / 1e6));
}

// From the first paint on, the longest wait of a timer that is due every millisecond.
class Watcher : public QObject {
public:
    Watcher()
    {
        qApp->installEventFilter(this);
        m_pulse.setTimerType(Qt::PreciseTimer);
        connect(&m_pulse, &QTimer::timeout, this, [this] {
            const auto now = Steady::now();
            if (shown)
                m_longestGap = std::max<Seconds>(m_longestGap, now - m_lastPulse);
            else
                shown = now; // the event loop is free, so the first frame is complete
            m_lastPulse = now;
        });
    }

    QString takeLongestStall()
    {
        idle(200);
        return timeText(std::exchange(m_longestGap, {}));
    }

    static void idle(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    std::optional<Steady::time_point> shown;
    std::optional<Steady::time_point> firstPoint;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        if (!m_pulse.isActive())
            m_pulse.start(1);
        if (const auto* plot = qobject_cast<PlotWidget*>(watched->parent());
            plot != nullptr && !firstPoint && !plot->chart().curves.isEmpty())
            firstPoint = Steady::now();
        return false;
    }

private:
    QTimer m_pulse;
    Steady::time_point m_lastPulse;
    Seconds m_longestGap{};
};

Rows measureFlood(test::App& app, Watcher& watcher)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("flood.cu"),
        "#include <cstdio>\nint main() { for (long i = 0;; ++i) std::printf(\"line %ld\\n\", i); }\n");
    app.openPage("Project");
    app.find<ProjectPage>()->open(folder.filePath("flood.cu"));
    Watcher::idle(100);
    app.click("runProject");
    test::waitUntil([&] { return app.find<QLabel>("projectVerdict")->text() != "Building…"; });
    std::ignore = watcher.takeLongestStall();
    Watcher::idle(10'000);
    Rows rows{{"Longest stall: 10 s of endless printing", watcher.takeLongestStall(), "50 ms"}};
    app.click("cancel");
    test::waitUntil([&] { return app.find<QWidget>("runProject")->isEnabled(); });
    return rows;
}

} // namespace

Rows measureWindow(Steady::time_point launched)
{
    Watcher watcher;
    test::App app;
    Watcher::idle(1500);
    Rows rows{{"Launch to first frame", timeText(watcher.shown.value() - launched), "0.5 s"},
        {"Idle memory", residentMemory(), "150 MB"},
        {"Longest stall: finding the GPUs", watcher.takeLongestStall(), "50 ms"}};

    app.openPage("Doctor");
    test::waitUntil([&] { return app.find<DoctorPage>()->checkup().isComplete(); });
    rows << QStringList{"Longest stall: the Doctor's check", watcher.takeLongestStall(), "50 ms"};

    app.openLesson("Vector add");
    Watcher::idle(200);
    const auto clicked = Steady::now();
    const Run run = app.run();
    const auto ended = Steady::now();
    rows << QStringList{"Run to first point", timeText(watcher.firstPoint.value_or(ended) - clicked), "1.5 s"}
         << QStringList{QString("Default sweep, %1 points").arg(run.points.size()), timeText(ended - clicked), "15 s"}
         << QStringList{"Longest stall: the sweep", watcher.takeLongestStall(), "50 ms"};

    auto* views = app.find<QTabBar>("views");
    for (int tab = views->count() - 1; tab >= 0; --tab) {
        views->setCurrentIndex(tab);
        Watcher::idle(100);
    }
    rows << QStringList{"Longest stall: opening each tab", watcher.takeLongestStall(), "50 ms"};

    Background saver;
    saver.run(renderPlot(app.find<PlotWidget>("plot")->chart(), PlotFormat::Png), [](const QByteArray&) {});
    rows << QStringList{"Longest stall: making a PNG", watcher.takeLongestStall(), "50 ms"};
    switchTheme(app.window, Appearance::Dark);
    rows << QStringList{"Longest stall: switching to dark", watcher.takeLongestStall(), "50 ms"};

    if (!app.workspace.machine().toolkits.isEmpty()) {
        app.choose("toolkit", "CUDA");
        app.setText("sizes", "1k");
        Watcher::idle(100);
        const auto started = Steady::now();
        const Outcome outcome = app.run().outcome;
        rows << QStringList{"Rebuild and run one size, " + nameOf(outcome), timeText(Steady::now() - started)}
             << QStringList{"Longest stall: the rebuild", watcher.takeLongestStall(), "50 ms"};
    }
    rows << measureFlood(app, watcher);
    return rows << QStringList{"Idle memory afterwards", residentMemory(), "150 MB"};
}

} // namespace warpdesk::benchmark
