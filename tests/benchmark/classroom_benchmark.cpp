#include "core/base/locations.h"
#include "core/results/comparison.h"
#include "core/run/lesson_text.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/app.h"
#include "tests/support/class_runs.h"
#include "ui/demo/demo_view.h"
#include "ui/plots/plot_widget.h"
#include "ui/presenter/presenter.h"
#include "ui/results/overlay_view.h"
#include "ui/results/results_page.h"

#include <QJsonDocument>

namespace warpdesk::benchmark {
namespace {

using Steady = std::chrono::steady_clock;

void idle(Seconds time)
{
    const auto start = Steady::now();
    test::waitUntil([&] { return Steady::now() - start > time; });
}

// Counts the frames that are painted in the last pane, and how long a timer that is due every millisecond waits.
QStringList watch(DemoShow& show, const QString& title)
{
    QList<Seconds> compute;
    QList<Seconds> display;
    Seconds stall{};
    auto last = Steady::now();
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout,
        [&] { stall = std::max<Seconds>(stall, Steady::now() - std::exchange(last, Steady::now())); });
    QObject::connect(&show, &DemoShow::framePainted, &pulse, [&](qsizetype pane, Seconds computed, Seconds displayed) {
        if (pane + 1 == std::ssize(show.panes())) {
            compute << computed;
            display << displayed;
        }
    });
    test::waitUntil([&] { return compute.size() > 2 || !show.panes().back().failure.isEmpty(); });
    if (compute.isEmpty())
        return {title, findingsAsText(show.panes().back().failure)};
    compute.clear();
    const auto start = last = Steady::now();
    pulse.start(1);
    idle(Seconds(4));
    const double rate = static_cast<double>(compute.size()) / Seconds(Steady::now() - start).count();
    return {title, formatValue(rate, Unit::Number), timeText(medianOf(compute)), timeText(medianOf(display)),
        timeText(stall)};
}

Seconds timeOf(const std::function<void()>& work)
{
    const auto start = Steady::now();
    work();
    return Steady::now() - start;
}

} // namespace

Rows measureDemos()
{
    Rows rows{{"Demo at 1024 × 1024", "Frames a second (target 60 on a GPU)", "Compute", "Display", "Longest stall"}};
    const test::App app;
    for (const char* id : {"ocean", "mandelbrot"}) {
        app.openLesson(lessonText(id).title);
        auto* view = app.find<DemoView>();
        DemoShow& show = view->demoShow();
        const Engine best = show.settings().engines.last();
        const auto add = [&](const QList<Engine>& engines, int variant, const QString& remark) {
            DemoSettings settings = show.settings();
            settings.engines = engines;
            settings.variant = variant;
            settings.dives = false; // so that each starts at the same depth
            show.change(settings);
            settings.dives = true;
            show.change(settings);
            rows << watch(show, QString("%1, %2%3").arg(id, show.titleOf(engines.last()), remark));
        };
        add({Engine::OneThread}, 0, {});
        if (best == Engine::Gpu)
            add({Engine::AllThreads}, 0, {});
        add({best}, 0, {});
        if (!show.demo().variants.isEmpty())
            add({best}, 1, ", double");
        add({Engine::AllThreads, best}, 0, ", beside all threads");
        auto* presenter = new Presenter(view->makeSlide(), 2, view);
        presenter->showNormal();
        presenter->resize(1920, 1080);
        add({Engine::OneThread, best}, 0, ", beside one thread, presented at 1920 × 1080");
        delete presenter;
    }
    return rows;
}

Rows measureResults()
{
    Rows rows{{"Runs", "Files", "Window: open and overlay", "warpdesk compare --plot", "Target",
        "Qt's parser alone, one core"}};
    for (const auto& [count, target] : {std::pair(300, "2 s"), std::pair(3000, "20 s")}) {
        const QTemporaryDir folder;
        qint64 bytes = 0;
        const auto pathOf = [&folder](int index) { return folder.filePath(QString("class/%1.json").arg(index)); };
        for (int index = 0; index < count; ++index) {
            test::saveRun(pathOf(index), test::slowedRun(1 + 4.0 * index / count, {}, "vector-add"));
            bytes += QFileInfo(pathOf(index)).size();
        }
        test::App app;
        const Seconds window = timeOf([&, count = count] {
            app.openPage("Results");
            app.find<ResultsPage>()->open({folder.filePath("class")});
            test::waitUntil([&] { return app.find<OverlayView>()->chart().curves.size() == count; });
            idle(Seconds(0.01)); // the plot is drawn a moment later
            app.window.repaint();
        });
        app.screenshot(QString("results-%1").arg(count));
        const Seconds command = timeOf([&] {
            if (test::callWarpdesk({"compare", "class", "--plot", "plot.png"}, folder.path()).exitCode != 0)
                qFatal("compare failed");
        });
        const Seconds parser = timeOf([&, count = count] {
            for (int index = 0; index < count; ++index)
                std::ignore = QJsonDocument::fromJson(readFile(pathOf(index)));
        });
        rows.append({QString::number(count), formatValue(static_cast<double>(bytes), Unit::Bytes), timeText(window),
            timeText(command), target, timeText(parser)});
    }
    return rows;
}

Rows measureNoise()
{
    if (test::thisMachine().gpus.isEmpty())
        return {};
    Rows rows{{"The same lesson twice", "Kernel times", "Quartiles apart", "Called faster or slower"}};
    for (const char* id : {"vector-add", "reduction", "matmul", "ocean"}) {
        RunRequest request = test::requestFor(builtInLessonsProgram(), id);
        request.options.gpuOnly = true;
        const Run first = test::runJob(request);
        const Run second = test::runJob(request);
        int all = 0;
        int apart = 0;
        int called = 0;
        for (const Curve& curve : timeCurves(first)) {
            for (const CurvePoint& again :
                curve.role == Role::Kernel ? timesOf(second, curve.id) : QList<CurvePoint>()) {
                const CurvePoint before = curve.at(again.x).value_or(again);
                ++all;
                apart += isWithinNoise(again, before) ? 0 : 1;
                called += changeBetween(again, before).standing == Standing::WithinNoise ? 0 : 1;
            }
        }
        rows.append({id, QString::number(all), QString::number(apart), QString::number(called)});
    }
    return rows;
}

} // namespace warpdesk::benchmark
