#include "core/base/files.h"
#include "tests/support/inspection.h"
#include "tests/support/project_window.h"
#include "tests/support/replay_source.h"
#include "ui/presenter/presenter.h"
#include "ui/replay/replay_canvas.h"

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

using namespace warpdesk;
using namespace warpdesk::test;

class ReplayWindowTest : public QObject {
    Q_OBJECT

    // Waits until the replay on show says that.
    static ReplayCanvas* canvasSaying(const App& app, const QString& words)
    {
        waitUntil([&] {
            const auto* canvas = app.window.findChild<ReplayCanvas*>();
            return canvas != nullptr && canvas->isVisible() && canvas->accessibleDescription().contains(words);
        });
        return app.find<ReplayCanvas>();
    }

private slots:
    void init()
    {
        REQUIRE_EMULATOR_COMPILER();
        forgetSettings();
    }

    void showMeOpensARaceAtItsMoment()
    {
        const FakeDriver driver("no-device");
        ProjectApp app;
        const QString file = app.folder.filePath("transpose.cu");
        writeFile(file, QByteArray(replaySource).replace("mistake != \"race\"", "false"));
        app.page()->open(file);
        QVERIFY(app.press("runProject").hasFinding(FindingId::EmuSharedRace));
        app.screenshot("replay-problem");
        app.click("showMe");
        ReplayCanvas* canvas = canvasSaying(app, "has not written it yet");
        const auto line = [canvas] { return canvas->study()->replay().steps[canvas->step()].line; };
        QCOMPARE(line(), replayLine("columns"));
        app.screenshot("replay-race");
        QCOMPARE(flawsOf(app.window), QStringList());
        app.click("goToB");
        QCOMPARE(line(), replayLine("rows"));

        const int before = canvas->step();
        for (const char* control : {"goToB", "replaySlider", "saveReplay"}) {
            QTest::keyClick(app.find<QWidget>(control), Qt::Key_Left);
            QCOMPARE(canvas->step(), before - 1);
            QTest::keyClick(app.find<QWidget>(control), Qt::Key_Right, Qt::ShiftModifier);
            QCOMPARE(canvas->step(), canvas->study()->lastStep()); // there is no barrier
            app.click("goToB");
        }
        app.click("present");
        auto* presenter = app.find<Presenter>();
        waitUntil([&] { return QApplication::activeWindow() == presenter; });
        QTest::keyClick(presenter->findChild<ReplayCanvas*>(), Qt::Key_PageDown);
        QCOMPARE(canvas->step(), before + 1);
        QTest::keyClick(presenter->findChild<ReplayCanvas*>(), Qt::Key_Down);
        QTest::keyClick(presenter->findChild<ReplayCanvas*>(), Qt::Key_Left);
        VERIFY_CONTAINS(canvas->accessibleDescription(), QString("Warp 2 runs line %1").arg(replayLine("rows")));
        app.screenshot("replay-presented", presenter);
    }

    void aBenchmarksReplayFollowsItsInput()
    {
        const FakeDriver driver("no-device");
        ProjectApp app;
        app.page()->open(makeProject(app.folder, "a-long-name-for-it", {"--template", "benchmark"}));
        app.find<QLineEdit>("projectSizes")->setText("1000");
        app.find<QLineEdit>("projectBlockSizes")->setText("100");
        app.find<QTabBar>("projectTabs")->setCurrentIndex(3);
        canvasSaying(app, "block 0 of 10, with 100 threads");
        app.find<QLineEdit>("projectBlockSizes")->setText("50");
        canvasSaying(app, "block 0 of 20, with 50 threads");
        app.screenshot("replay-benchmark");
        QCOMPARE(flawsOf(app.window), QStringList());
    }

    void aLessonReplaysTheChosenKernelAndBlock()
    {
        App app;
        app.openLesson("Transpose", "Replay");
        ReplayCanvas* canvas = canvasSaying(app, "transposeTextbook");
        waitUntil([&] { return app.find<QComboBox>("replayKernel")->findText("transposeTiled") >= 0; });
        app.choose("replayKernel", "transposeTiled");
        canvasSaying(app, "transposeTiled");
        app.find<QSpinBox>("replayBlockX")->setValue(1);
        canvasSaying(app, "block (1,0)");
        QTest::keyClick(canvas, Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_CONTAINS(canvas->accessibleDescription(), "256 of the block's 256 threads are waiting");
        QCOMPARE(app.find<QSlider>("replaySlider")->value(), canvas->step());
        for (int line = 0; line < 3; ++line)
            app.click("nextLine");
        VERIFY_CONTAINS(canvas->accessibleDescription(), "Reads tile: 32 passes over the banks");
        app.screenshot("replay-lesson");
        QCOMPARE(flawsOf(app.window), QStringList());
    }
};

WARPDESK_TEST(ReplayWindowTest)
#include "replay_window_test.moc"
