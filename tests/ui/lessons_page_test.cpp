#include "core/base/files.h"
#include "core/run/run_file.h"
#include "tests/support/app.h"
#include "ui/lessons/lessons_page.h"
#include "ui/plots/plot_widget.h"
#include "ui/runs/numbers_table.h"
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>
#include <QTableWidget>

using namespace warpdesk;
using namespace warpdesk::test;

class LessonsPageTest : public QObject {
    Q_OBJECT

    static const Chart& chartIn(const App& app) { return app.find<PlotWidget>("plot")->chart(); }

    static QStringList shownCurves(const App& app)
    {
        QStringList ids;
        for (const Curve& curve : chartIn(app).curves)
            if (chartIn(app).shows(curve))
                ids << curve.id;
        return ids;
    }

    static void showRecording(const App& app)
    {
        app.openLesson("Vector add");
        app.click("recorded");
    }

    static QByteArray saveThroughMenu(const App& app, int entry)
    {
        const QTemporaryDir folder;
        QTimer::singleShot(0, [&] {
            auto* dialog = app.window.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("my plot"));
            static_cast<QDialog*>(dialog)->accept();
        });
        QSignalSpy saved(app.find<LessonsPage>(), &LessonsPage::announced);
        app.find<QPushButton>("saveRun")->menu()->actions().at(entry)->trigger();
        saved.wait(patienceMilliseconds);
        return readFile(QDir(folder.path()).entryInfoList({"my plot.*"}).value(0).filePath());
    }

private slots:
    void init() { forgetSettings(); }

    void runPlotsTheVerifiedCpuAndGpu()
    {
        REQUIRE_GPU();
        App app;
        QTRY_VERIFY(app.find<QLabel>("temperature")->text() != "…");
        app.screenshot("gpus");
        app.openLesson("Vector add");
        const Run run = app.run();
        QCOMPARE(run.outcome, Outcome::Completed);
        QCOMPARE(shownCurves(app), (QStringList{"cpu-one-thread", "cpu-all-threads", "textbook", "with-copies"}));
        VERIFY_CONTAINS(app.find<QLabel>("sentence")->text(), "Every result matches");
        QCOMPARE(chartIn(app).warning.isEmpty(), !run.hasFinding(FindingId::CpuBusy)); // which is up to the machine
        app.screenshot("vector-add");

        app.openLesson("Timing");
        QCOMPARE(app.run().outcome, Outcome::Completed);
        QCOMPARE(shownCurves(app).size(), 6);
        app.screenshot("timing");
    }

    void aWrongArchitectureIsExplainedAndMendedInAClick()
    {
        REQUIRE_GPU();
        REQUIRE_TOOLKIT();
        App app;
        Profile profile;
        profile.nvcc = thisMachine().toolkits[0].nvcc;
        profile.type = BuildType::Debug;
        profile.targets = {{{thisMachine().toolkits[0].architectures.last().capability}}};
        if (profile.targets[0].architecture.capability <= thisMachine().gpus[0].capability)
            QSKIP("This toolkit knows no newer GPU");
        app.workspace.setProfile(profile);
        app.openLesson("Vector add");
        app.setText("sizes", "1k, 50k, 1M, 16M");
        VERIFY_CONTAINS(app.textIn("profileBar"), "will not run, because");
        QCOMPARE(app.run().outcome, Outcome::Failed);
        VERIFY_CONTAINS(app.textIn("runFindings"), "no kernel image is available");
        app.screenshot("wrong-architecture");

        app.click("fix");
        QCOMPARE(app.waitForRun().outcome, Outcome::Completed);
        VERIFY_CONTAINS(app.textIn("profileBar"), "runs natively");
        VERIFY_CONTAINS(chartIn(app).warning, "Debug");
        app.screenshot("debug");
    }

    void cpuOnlyMeasuresTheCpuAndOffersARecording()
    {
        const FakeDriver driver("no-device");
        const App app;
        app.choose("device", "CPU only");
        app.openLesson("Vector add");
        app.setText("sizes", "1k, 50k");
        QCOMPARE(app.run().outcome, Outcome::Completed);
        QCOMPARE(shownCurves(app), (QStringList{"cpu-one-thread", "cpu-all-threads"}));
        VERIFY_CONTAINS(app.textIn("runFindings"), "offers no GPU");

        QTest::mouseClick(app.find<QWidget>("runFindings")->findChildren<QPushButton*>("fix").last(), Qt::LeftButton);
        QCOMPARE(shownCurves(app).size(), 4);
        VERIFY_CONTAINS(app.find<QAbstractButton>("textbook")->text(), "(recorded)");
        app.click("recorded");
        QCOMPARE(shownCurves(app).size(), 2);
        app.openLesson("Timing");
        app.openLesson("Vector add");
        QCOMPARE(app.find<QPlainTextEdit>("sizes")->toPlainText(), "1k, 50k");
    }

    void pointsArriveLiveAndCancelKeepsThem()
    {
        const App app(faultyLessons());
        app.openLesson("hang");
        app.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(
            !chartIn(app).curves.isEmpty() && chartIn(app).curves[0].points.size() == 2, patienceMilliseconds);
        QCOMPARE(app.find<QLabel>("status")->text(), "Measuring: 1 of 3 sizes");
        app.click("cancel");
        const Run run = app.waitForRun();
        QCOMPARE(run.outcome, Outcome::Cancelled);
        QCOMPARE(run.points.size(), 3);
        QTRY_COMPARE(childProcesses(), QStringList());
    }

    void theWindowWorksOnAfterFailures()
    {
        const App app(faultyLessons());
        app.openLesson("crash");
        QCOMPARE(app.run().outcome, Outcome::Failed);
        VERIFY_CONTAINS(app.textIn("runFindings"), "crashed");
        QCOMPARE(shownCurves(app).size(), 2);
        app.openLesson("nan");
        QCOMPARE(app.run().outcome, Outcome::Failed);
        VERIFY_CONTAINS(app.find<QLabel>("sentence")->text(), "The code is wrong");
        app.openLesson("chatty");
        QCOMPARE(app.run().outcome, Outcome::Completed);
    }

    void closingTheWindowEndsTheRun()
    {
        {
            const App app(faultyLessons());
            app.openLesson("hang");
            app.click("run");
            waitUntil([] { return childProcesses().join(' ').contains("faulty-lessons"); });
        }
        QCOMPARE(childProcesses(), QStringList());
    }

    void aMissingProgramIsNamed()
    {
        const App app("/no/such/lessons");
        VERIFY_CONTAINS(app.textIn("machineFindings"), "/no/such/lessons could not be started");
        QVERIFY(!app.find<QPushButton>("run")->isEnabled());
    }

    void badSizesAreExplainedBeforeRunning()
    {
        const App app;
        app.openLesson("Vector add");
        app.setText("sizes", "50,000");
        VERIFY_CONTAINS(app.find<QLabel>("sweepError")->text(), "thousands separators");
        QVERIFY(!app.find<QPushButton>("run")->isEnabled());
        app.choose("sweepAxis", "Block sizes");
        QVERIFY(app.find<QPushButton>("run")->isEnabled());
    }

    void theLegendTheTableAndTheViewsAgree()
    {
        const App app;
        showRecording(app);
        app.click("tuned");
        app.click("cpu-one-thread");
        QCOMPARE(shownCurves(app), (QStringList{"cpu-all-threads", "textbook", "with-copies", "tuned"}));
        app.click("showTable");
        for (int tab = 0; tab < 4; ++tab) {
            app.find<QTabBar>("views")->setCurrentIndex(tab);
            QCOMPARE(app.find<QTableWidget>("numbers")->item(3, 0)->text(), "50k");
            QCOMPARE(app.find<QTableWidget>("numbers")->item(3, 1)->text(),
                formatValue(chartIn(app).curves[0].points[3].value, chartIn(app).y.unit, 4));
        }
    }

    void theTableCutsNoEstimateShort()
    {
        NumbersTable table;
        table.setRows(
            {QStringList(8, "Textbook kernel (estimated, H100)"), QStringList(8, "750 µs (580 µs to 1.2 ms)")});
        table.resize(600, 300);
        table.show();
        QCOMPARE(table.item(0, 7)->text(), "750 µs\n(580 µs to 1.2 ms)");
        const QSize needed = table.sizeHintForIndex(table.model()->index(0, 7));
        QVERIFY(table.columnWidth(7) >= needed.width() && table.rowHeight(0) >= needed.height());
    }

    void thePlotReadsOutZoomsAndResets()
    {
        const App app;
        showRecording(app);
        auto* plot = app.find<PlotWidget>("plot");
        const auto readOutAtTheRight = [plot] {
            QMouseEvent hover(
                QEvent::MouseMove, QPointF(plot->width() - 40, plot->height() / 2.0), QPointF(), Qt::NoButton, {}, {});
            QApplication::sendEvent(plot->childAt(hover.position().toPoint()), &hover);
            return plot->findChild<QLabel*>("readOut")->text();
        };
        // The plot is drawn later, from the event loop.
        QTRY_VERIFY_WITH_TIMEOUT(readOutAtTheRight().contains("Elements: 256M"), patienceMilliseconds);

        QTest::keyClick(plot, Qt::Key_Plus);
        auto* reset = plot->findChild<QAbstractButton*>("resetZoom");
        QVERIFY(reset->isVisible());
        QTest::mouseClick(reset, Qt::LeftButton);
        QVERIFY(!reset->isVisible());
    }

    void theSourceTabShowsTheKernel()
    {
        const App app;
        app.openLesson("Vector add", "Source");
        VERIFY_CONTAINS(app.textIn("sourceView"), "one thread for each element");
        for (const Lesson& lesson : app.workspace.builtIn().lessons)
            for (const Series& series : lesson.series)
                QVERIFY2(QFile::exists(lessonSourceFolder(lesson.id) + '/' + series.sourceFile), qPrintable(series.id));
    }

    void everyFormatIsSaved()
    {
        const App app;
        showRecording(app);
        QCOMPARE(QImage::fromData(saveThroughMenu(app, 0), "PNG").size(), QSize(2000, 1240));
        QVERIFY(saveThroughMenu(app, 1).startsWith("%PDF"));
        QCOMPARE(saveThroughMenu(app, 2).count(",recorded,"), 90);
        QCOMPARE(parseRun(saveThroughMenu(app, 3)).origin, Origin::Recorded);
        QVERIFY(saveThroughMenu(app, 4).startsWith("%PDF"));
    }
};

WARPDESK_TEST(LessonsPageTest)
#include "lessons_page_test.moc"
