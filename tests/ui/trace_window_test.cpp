#include "core/base/files.h"
#include "core/trace/trace_exports.h"
#include "tests/support/project_window.h"
#include "tests/support/traces.h"
#include "ui/editor/code_view.h"
#include "ui/results/results_page.h"
#include "ui/trace/time_bar.h"
#include "ui/trace/timeline_view.h"
#include "ui/trace/trace_program_dialog.h"
#include "ui/trace/trace_view.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

using namespace warpdesk;
using namespace warpdesk::test;

class TraceWindowTest : public QObject {
    Q_OBJECT

    // Waits until the window shows that many Traces.
    static QList<TraceView*> viewsIn(const App& app, qsizetype count = 1)
    {
        QList<TraceView*> views;
        waitUntil([&] {
            views = app.window.findChildren<TraceView*>();
            views.removeIf([](const TraceView* view) { return !view->isVisible(); });
            return views.size() == count;
        });
        return views;
    }

    static int firstKernelIn(const TraceView& view)
    {
        const Trace& trace = view.timeline()->study.trace;
        const auto kindOf = [&](const Activity& activity) { return trace.operationOf(activity).kind; };
        return static_cast<int>(
            std::ranges::find(trace.activities, ActivityKind::Kernel, kindOf) - trace.activities.begin());
    }

    static void clickOnFirstKernel(const TraceView& view)
    {
        TimelineView* timeline = view.timelineView();
        timeline->zoomTo(withMargins(view.timeline()->study.trace.activities[firstKernelIn(view)].span));
        QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {},
            timeline->drawing().boxOf(firstKernelIn(view)).center().toPoint());
        waitUntil([&] { return !view.findChild<QLabel*>("kernelPlace")->text().isEmpty(); });
    }

    static QString labelIn(const TraceView& view, const char* name) { return view.findChild<QLabel*>(name)->text(); }

private slots:
    void init() { forgetSettings(); }

    void withNoGpuTheLessonShowsEachRecordedStep()
    {
        const FakeDriver driver("no-device");
        App app;
        app.openLesson("Streams", "Timeline");
        const TraceView* first = viewsIn(app).first();
        VERIFY_CONTAINS(labelIn(*first, "traceHeadline"), "went on pageable copies");
        VERIFY_CONTAINS(app.find<QLabel>("traceConditions")->text(), "Recorded on another machine");
        VERIFY_CONTAINS(app.textIn("firstTrace"), "cudaMallocHost");
        QCOMPARE(app.find<QPushButton>("traceLesson")->isVisible(), !platform::isWindows); // to estimate one
        app.screenshot("lesson-timeline");
        clickOnFirstKernel(*first);
        VERIFY_CONTAINS(labelIn(*first, "kernelPlace"), "one_stream.cuh");

        app.choose("traceBeside", "Beside: Chunks");
        const QList<TraceView*> both = viewsIn(app, 2);
        QCOMPARE(both[1]->timeline()->study.step->series, "chunks");
        QTest::keyClick(both[0]->timelineView(), Qt::Key_Plus);
        QCOMPARE(both[0]->timelineView()->shownSpan().length(), both[1]->timelineView()->shownSpan().length());
    }

    void theTimelineZoomsPansAndPointsToAFinding()
    {
        App app;
        app.openPage("Results");
        app.find<ResultsPage>()->open({recordedTwin("needless-waits", false)});
        const TraceView* view = viewsIn(app).first();
        TimelineView* timeline = view->timelineView();
        const TimeSpan first = timeline->shownSpan();
        QVERIFY(first.start > view->timeline()->study.spent[TimeUse::StartUp]);

        const QPoint middle = timeline->drawing().plot().center();
        const Nanoseconds underMouse = timeline->drawing().timeAt(middle.x());
        QWheelEvent wheel(middle, {}, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(timeline->viewport(), &wheel);
        QVERIFY(timeline->shownSpan().length() < first.length() / 3);
        QCOMPARE(qRound(timeline->drawing().xOf(underMouse)), middle.x());
        QTest::mousePress(timeline->viewport(), Qt::LeftButton, {}, middle);
        QTest::mouseMove(timeline->viewport(), middle + QPoint(100, 0));
        QTest::mouseRelease(timeline->viewport(), Qt::LeftButton, {}, middle + QPoint(100, 0));
        QCOMPARE(qRound(timeline->drawing().xOf(underMouse)), middle.x() + 100);

        view->findChildren<QToolButton*>("showFinding").first()->click();
        VERIFY_CONTAINS(labelIn(*view, "selectedActivity"), "cudaDeviceSynchronize");
        auto* totals = view->findChild<QTableView*>("gpuTotals");
        const QAbstractItemModelTester tester(totals->model());
        QCOMPARE(totals->model()->index(0, 0).data(), "smooth");
        QCOMPARE(totals->model()->index(0, 1).data(), "1,000");
        totals->selectRow(0);
        VERIFY_CONTAINS(labelIn(*view, "selectedActivity"), "started by cudaLaunchKernel");
    }

    void idleTimeShowsEvenWhereKernelsShareAPixel()
    {
        MadeUpTrace made;
        for (int launch = 0; launch < 20'000; ++launch)
            made.work(MadeUpTrace::kernel("k"), 10.0 * launch, launch < 10'000 ? 9.9 : 2.5);
        const Timeline timeline(studyTrace(made.finish()));
        QImage image(500, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        const TimelineDrawing drawing(timeline, QFont(), image.rect(), {{}, timeline.study.trace.length});
        QPainter painter(&image);
        drawing.paint(painter, currentTheme());
        const auto heightAt = [&](int x) {
            int pixels = 0;
            for (int y = 0; y < image.height(); ++y)
                pixels += image.pixelColor(x, y) == colourOf(TimeUse::Kernels, currentTheme()) ? 1 : 0;
            return pixels;
        };
        const int full = drawing.rowHeight() - 4;
        const QRect& plot = drawing.plot();
        for (int x = plot.left() + 1; x < plot.right() - 1; ++x)
            if (std::abs(x - plot.center().x()) > 2)
                QVERIFY2(std::abs(heightAt(x) - (x < plot.center().x() ? full : full / 4)) <= 2,
                    qPrintable(QString::number(x)));
    }

    void aUsersFileIsTracedAndItsKernelOpensInTheEditor()
    {
        REQUIRE_LINUX("the tracer");
        REQUIRE_TOOLKIT();
        const FakeCupti cupti;
        ProjectApp app;
        const QString file = app.folder.filePath("pretend.cu");
        writeFile(file, sample("tracer/pretend.cu"));
        app.page()->open(file);
        const WorkResult result = app.press("traceProject");
        QVERIFY2(result.outcome == Outcome::Completed, qPrintable(findingsAsText(result.findings)));
        const TraceView* view = viewsIn(app).first();
        VERIFY_CONTAINS(labelIn(*view, "traceHeadline"), "The GPU computed for");
        clickOnFirstKernel(*view);
        QCOMPARE(labelIn(*view, "kernelPlace"), "pretend.cu, line 13");
        view->findChild<QPushButton*>("editKernel")->click();
        int line = 0;
        int column = 0;
        app.editor()->getCursorPosition(&line, &column);
        QVERIFY(app.editor()->isVisible());
        QCOMPARE(line + 1, 13);

        QVERIFY(app.press("traceProject").trace);
        viewsIn(app);
        app.choose("traceBeside", "Beside: Previous Trace");
        viewsIn(app, 2);
        app.screenshot("project-trace");
    }

    void withNoGpuAFileIsEstimatedAndItsCostlyLineIsMarked()
    {
        REQUIRE_EMULATOR_COMPILER();
        const FakeDriver driver("no-device");
        ProjectApp app;
        const QString file = app.folder.filePath("transpose.cu");
        writeFile(file, sample("tracer/transpose.cu"));
        app.page()->open(file);
        const WorkResult result = app.press("traceProject");
        QVERIFY2(result.outcome == Outcome::Completed, qPrintable(findingsAsText(result.findings)));
        const TraceView* view = viewsIn(app).first();
        VERIFY_CONTAINS(labelIn(*view, "traceHeadline"), "Estimated");
        VERIFY_CONTAINS(view->findChild<QWidget*>("timeBar")->accessibleDescription(), "Estimated");
        VERIFY_CONTAINS(app.find<QLabel>("traceConditions")->text(), "Estimated for NVIDIA H100");
        VERIFY_CONTAINS(app.textIn("firstTrace"), "transpose.cu:16");
        QCOMPARE(view->findChild<QTableView*>("gpuTotals")->model()->headerData(5, Qt::Horizontal), "Limited by");
        app.screenshot("estimated-trace");
        waitUntil([&] { return view->findChild<QSplitter*>()->widget(1)->height() > view->height() / 2; });

        view->findChildren<QToolButton*>("showFinding").at(1)->click();
        waitUntil([&] { return labelIn(*view, "kernelPlace") == "transpose.cu, line 16"; });
        VERIFY_CONTAINS(view->findChild<CodeView*>("kernelSource")->annotation(15), "__shared__");
        view->findChild<QPushButton*>("editKernel")->click();
        VERIFY_CONTAINS(app.editor()->annotation(15), "__shared__");
        app.screenshot("costly-line");
    }

    void anyProgramIsTracedAndKeptAmongTheResults()
    {
        REQUIRE_LINUX("the tracer");
        const FakeCupti cupti;
        QDir(keptTraces().folder()).removeRecursively();
        ProjectApp app;
        app.click("traceFromStart");
        app.find<QLineEdit>("tracedProgram")->setText("no-such-program");
        app.click("traceProgram");
        VERIFY_CONTAINS(app.textIn("traceProblems"), "There is no program no-such-program.");
        app.find<QLineEdit>("tracedProgram")->setText(FakeCupti::program());
        app.find<QLineEdit>("tracedArguments")->setText("5 hang");
        app.click("traceProgram");
        waitUntil([&] { return app.find<QPlainTextEdit>("tracedOutput")->toPlainText().contains("worked"); });
        app.screenshot("trace-program", app.find<TraceProgramDialog>());
        app.click("closeTraceProgram"); // which stops it
        const auto* list = app.find<QListWidget>("traces");
        waitUntil([&] { return list->count() == 2; });
        app.click("closeTraceProgram");
        const TraceView* view = viewsIn(app).first();
        QCOMPARE(view->timeline()->study.trace.outcome, Outcome::Cancelled);
        VERIFY_CONTAINS(app.textIn("firstTrace"), "The program ended before demo::scale<4> had finished");

        list->item(1)->setSelected(true);
        VERIFY_CONTAINS(labelIn(*viewsIn(app, 2).last(), "traceCaption"), "Recorded on another machine");
        app.screenshot("traces-side-by-side");
        app.click("deleteTraces");
        waitUntil([&] { return list->count() == 1; });
        QVERIFY(keptTraces().paths().isEmpty());
        app.click("undoDeleteTraces");
        waitUntil([&] { return list->count() == 2; });
        QCOMPARE(keptTraces().paths().size(), 1);
    }

    void aDamagedFileSaysWhy()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("cut.json"), traceAsFile(traceOfLaunches(100)).chopped(500));
        App app;
        app.openPage("Results");
        app.find<ResultsPage>()->open({folder.filePath("cut.json")});
        const auto* message = app.find<QLabel>("traceMessage");
        waitUntil([&] { return message->text().contains("cut.json"); });
        VERIFY_CONTAINS(message->text(), "cannot be opened as a Trace. It is not valid JSON");
    }
};

WARPDESK_TEST(TraceWindowTest)
#include "trace_window_test.moc"
