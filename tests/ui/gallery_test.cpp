#include "core/run/lesson_text.h"
#include "tests/support/project_window.h"
#include "ui/lessons/lessons_page.h"
#include "ui/plots/plot_widget.h"
#include "ui/style/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTabBar>

using namespace warpdesk;
using namespace warpdesk::test;

// The gallery, the parts of a lesson, and the speed test.
class GalleryTest : public QObject {
    Q_OBJECT

    static const Chart& chartIn(const App& app) { return app.find<PlotWidget>("plot")->chart(); }

    static void showView(const App& app, const QString& title)
    {
        auto* tabs = app.find<QTabBar>("views");
        for (int tab = 0; tab < tabs->count(); ++tab)
            if (tabs->tabText(tab) == title)
                tabs->setCurrentIndex(tab);
    }

private slots:
    void init() { forgetSettings(); }

    void theGalleryOpensALessonByKeyboard()
    {
        App app;
        app.openPage("Lessons");
        auto* gallery = app.find<QListWidget>("lessons");
        QCOMPARE(gallery->count(), lessonIds().size());
        QVERIFY(gallery->viewport()->rect().contains(gallery->visualItemRect(gallery->item(7))));
        app.screenshot("gallery");
        QTest::keyClick(gallery, Qt::Key_Right);
        QTest::keyClick(gallery, Qt::Key_Return);
        VERIFY_CONTAINS(app.textIn("guide"), "six ways to time it");
        app.click("allLessons");
        QVERIFY(gallery->isVisible());
    }

    void theAnswerComesOnlyAfterAGuess()
    {
        const App app;
        app.openLesson("Transpose");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(!app.find<QPushButton>("revealAnswer")->isEnabled());
        app.click("guess");
        QVERIFY(!app.textIn("guide").contains("The answer is"));
        app.click("revealAnswer");
        VERIFY_CONTAINS(app.textIn("guide"), "The answer is “It gets much faster”");
    }

    void everyViewOfEveryLessonFitsTheWindow()
    {
        const App app;
        for (const QString& id : lessonIds()) {
            app.openLesson(lessonText(id).title);
            app.click("recorded");
            auto* tabs = app.find<QTabBar>("views");
            for (int tab = 0; tab + 1 < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                QCoreApplication::processEvents();
                QVERIFY2(!chartIn(app).curves.isEmpty(), qPrintable(chartIn(app).title));
                QCOMPARE(tabs->width(), tabs->sizeHint().width());
                QSet<QRgb> colours;
                for (const Curve& curve : chartIn(app).curves)
                    colours << currentTheme().seriesColour(curve.style).rgb();
                QCOMPARE(colours.size(), chartIn(app).curves.size());
            }
            QCOMPARE(app.window.size(), QSize(1280, 720));
        }
    }

    void occupancyGetsItsTimesInOneClick()
    {
        if (!lessonsHaveGpuCode())
            QSKIP("The lessons were built without CUDA");
        const App app;
        app.openLesson("Reduction");
        app.click("recorded");
        showView(app, "Occupancy");
        app.choose("occupancyStep", "Warp shuffles");
        QCOMPARE(chartIn(app).curves.last().points.size(), 1);
        app.click("sweepBlocks");
        QCOMPARE(chartIn(app).curves.last().points.size(), 12);
        VERIFY_CONTAINS(chartIn(app).sentence, "“Warp shuffles” is fastest with");
    }

    void theSourceShowsWhatAStepChanges()
    {
        const App app;
        app.openLesson("Transpose", "Source");
        app.choose("sourceSeries", "CPU, 1 thread");
        QVERIFY(!app.find<QPushButton>("showChanges")->isEnabled());
        app.choose("sourceSeries", "Padded");
        app.click("showChanges");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("changes")->toPlainText(), "\n+    __shared__ float tile[32][33];");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("changes")->toPlainText(), "\n-    __shared__ float tile[32][32];");
        app.choose("otherStep", app.find<QComboBox>("otherStep")->itemText(0));
        QVERIFY(!app.find<QPlainTextEdit>("changes")->toPlainText().contains("tile[32][32]"));
    }

    void theGridFollowsItsControls()
    {
        const App app;
        app.openLesson("Vector add");
        auto* sections = app.find<QListWidget>("sections");
        const QListWidgetItem* grid = sections->findItems("Thread grid", Qt::MatchExactly).value(0);
        QCOMPARE(grid->isHidden(), app.workspace.canReplay());
        sections->setCurrentRow(sections->row(grid));
        app.find<QSpinBox>("gridBlockX")->setValue(48);
        auto* picture = app.find<QWidget>("gridPicture");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            QTest::keyClick(picture, key);
        VERIFY_CONTAINS(app.textIn("gridView"), "kernel<<<5, 48>>>");
        VERIFY_CONTAINS(app.textIn("gridView"), "1 * 48 + 17 = 65");
    }

    void anExerciseOpensAsAProjectAtItsGap()
    {
        const ProjectApp app;
        app.openLesson("Scan", "Exercise");
        VERIFY_CONTAINS(app.find<QsciScintilla>("starter")->text(), "Your code goes here");
        app.create("startExercise");
        QCOMPARE(app.page()->workbench()->project().name(), "scan-exercise");
        VERIFY_CONTAINS(app.editor()->text(), "Your code goes here");
    }

    void withNoGpuTheSpeedTestShowsARecording()
    {
        const FakeDriver driver("no-device");
        const App app;
        app.find<QTabBar>("gpuViews")->setCurrentIndex(1);
        QVERIFY(!app.find<QPushButton>("startSpeedTest")->isEnabled());
        const auto* saveCard = app.find<QWidget>("speedPanel")->findChild<QPushButton*>("saveCard");
        QVERIFY(saveCard->isHidden());
        app.click("recordedSpeeds");
        QVERIFY(!saveCard->isHidden());
        VERIFY_CONTAINS(app.textIn("speedPanel"), "Recorded on another machine");
        VERIFY_CONTAINS(app.textIn("speedPanel"), "66.9 TFLOP/s");
    }

    void theSpeedTestAndTheLoadRunOnAGpu()
    {
        REQUIRE_GPU();
        App app;
        const auto waitFor
            = [&](const char* button) { waitUntil([&] { return app.find<QPushButton>(button)->isEnabled(); }); };
        app.find<QTabBar>("gpuViews")->setCurrentIndex(1);
        app.click("startSpeedTest");
        QVERIFY(!app.find<QPushButton>("run")->isEnabled());
        waitFor("startSpeedTest");
        VERIFY_CONTAINS(app.find<QLabel>("status")->text(), "Finished");
        app.screenshot("speed-test");

        app.find<QTabBar>("gpuViews")->setCurrentIndex(2);
        app.click("startLoad");
        QTRY_VERIFY_WITH_TIMEOUT(app.textIn("loadPanel").contains("in FP32"), patienceMilliseconds);
        QTRY_VERIFY(!app.find<PlotWidget>("loadPlot")->chart().curves.isEmpty());
        app.click("cancel");
        waitFor("startLoad");
        QTRY_COMPARE(childProcesses(), QStringList());

        app.openLesson("Reduction");
        QCOMPARE(app.run().outcome, Outcome::Completed);
        showView(app, "Ladder");
        QCOMPARE(chartIn(app).curves.size(), 6);
        app.screenshot("ladder");
    }
};

WARPDESK_TEST(GalleryTest)
#include "gallery_test.moc"
