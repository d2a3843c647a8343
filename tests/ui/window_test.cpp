#include "core/workspace/settings.h"
#include "core/workspace/settings_file.h"
#include "tests/support/app.h"
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>

using namespace warpdesk;
using namespace warpdesk::test;

// The GPUs page and the Profile bar.
class WindowTest : public QObject {
    Q_OBJECT

    static void closeDialog(const App& app)
    {
        app.click("ok");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void init() { forgetSettings(); }

    void cardsShowLiveReadingsOnlyWhileOnShow()
    {
        const FakeDriver driver("ready");
        const App app;
        QTRY_COMPARE(app.find<QLabel>("temperature")->text(), "41 °C");
        QCOMPARE(app.find<QLabel>("power")->text(), "n/a");
        app.openLesson("Timing");
        QTRY_COMPARE(childProcesses(), QStringList());
    }

    void fieldsCanBeSearchedAndCopied()
    {
        const FakeDriver driver("ready");
        const App app;
        const QAbstractItemModel* fields = app.find<QTableView>("fields")->model();
        QVERIFY(fields->rowCount() > 50);
        QTest::keyClicks(app.find<QLineEdit>("search"), " WARP size");
        QCOMPARE(fields->rowCount(), 1);
        QCOMPARE(fields->index(0, 2).data().toString(), "32");
        app.find<QPushButton>("copyReport")->menu()->actions().first()->trigger();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "GPU 0: Fake H100");
    }

    void lookingAgainFindsAMendedDriver()
    {
        const FakeDriver driver("stub");
        App app;
        VERIFY_CONTAINS(app.textIn("machineFindings"), "stub library");
        const ScopedVariable mended("FAKE_DRIVER", "ready");
        app.workspace.scan();
        QTRY_COMPARE(app.find<QComboBox>("device")->itemText(0), "0: Fake H100");
        QCOMPARE(app.find<QComboBox>("device")->currentText(), lessonsHaveGpuCode() ? "0: Fake H100" : "CPU emulator");
        QVERIFY(!app.textIn("machineFindings").contains("stub library"));
    }

    void aHungDriverDoesNotHoldTheWindowOpen()
    {
        const FakeDriver driver("hang");
        {
            Workspace workspace(faultyLessons());
            MainWindow window(workspace);
            window.show();
            QTRY_VERIFY(childProcesses().join(' ').contains("warpdesk-probe"));
            QVERIFY(workspace.isScanning());
        }
        QCOMPARE(childProcesses(), QStringList());
    }

    void theProfileIsEditedLiveAndRemembered()
    {
        if (!lessonsHaveGpuCode())
            QSKIP("The lessons were built without CUDA");
        REQUIRE_TOOLKIT();
        const FakeDriver driver("ready");
        {
            const App app;
            QCOMPARE(app.find<QComboBox>("toolkit")->currentText(), "Built-in");
            app.choose("buildType", "Debug");
            VERIFY_CONTAINS(app.find<QComboBox>("toolkit")->currentText(), "CUDA");

            app.click("architectures");
            auto* typed = app.find<QLineEdit>("typedArchitectures");
            QTest::keyClicks(typed, "80-re");
            QVERIFY(!app.find<QPushButton>("ok")->isEnabled());
            QTest::keyClicks(typed, "al");
            const auto* table = app.find<QTableWidget>("architectureTable");
            QCOMPARE(table->rowCount(), thisMachine().toolkits[0].architectures.size());
            table->item(table->findItems("sm_90a", Qt::MatchExactly).at(0)->row(), 1)->setCheckState(Qt::Checked);
            QCOMPARE(typed->text(), "80-real, 90a-real");
            closeDialog(app);

            app.click("options");
            app.find<QCheckBox>("fastMath")->click();
            QTest::keyClicks(app.find<QLineEdit>("extraFlags"), "-I 'a b'");
            closeDialog(app);
        }
        const App app;
        VERIFY_CONTAINS(app.find<QLabel>("profileCommand")->text(),
            "-G -g -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90a,code=sm_90a --use_fast_math -I 'a b'");
        VERIFY_CONTAINS(app.find<QLabel>("profileVerdict")->text(), "Fake H100: runs natively");
        app.choose("device", "1:");
        VERIFY_CONTAINS(app.find<QLabel>("profileVerdict")->text(), "will not run, because");
    }

    void builtInHidesNoOptions()
    {
        REQUIRE_TOOLKIT();
        const App app;
        app.choose("buildType", "Debug");
        app.choose("toolkit", "Built-in");
        app.choose("hostCompiler", "Default");
        app.click("options");
        closeDialog(app);
        QVERIFY(app.workspace.profile().isBuiltIn());
        app.choose("hostCompiler", "gcc");
        QCOMPARE(app.workspace.profile().type, BuildType::Release);
    }

    void aLostOrDamagedProfileFallsBackWithANotice()
    {
        settings::gpuProfile.set(restoreProfile(sample("profile-v1.json").replace("/usr/local", "/no/such")));
        VERIFY_CONTAINS(App().textIn("machineFindings"), "is no longer there");
        settings::changeFile({{settings::gpuProfile.key, "{"}});
        const App app;
        VERIFY_CONTAINS(app.textIn("machineFindings"), "were damaged");
        QVERIFY(app.workspace.profile().isBuiltIn());
    }

    void theFocusReturnsToRunUnlessTheUserMovedIt()
    {
        App app(faultyLessons());
        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.openLesson("hang");
        auto* run = app.find<QWidget>("run");
        run->setFocus();
        for (const bool moves : {false, true}) {
            QTest::keyClick(run, Qt::Key_Space);
            QVERIFY(!run->hasFocus());
            if (moves)
                QTest::keyClick(&app.window, Qt::Key_Tab);
            app.find<QPushButton>("cancel")->click();
            QCOMPARE(app.waitForRun().outcome, Outcome::Cancelled);
            QCOMPARE(run->hasFocus(), !moves);
        }
    }

    void theWindowFitsASmallScreen()
    {
        const FakeDriver driver("ready");
        const App app;
        app.openLesson("Vector add");
        app.click("recorded");
        app.find<QTabBar>("views")->setCurrentIndex(2);
        QCoreApplication::processEvents();
        QCOMPARE(app.find<QTabBar>("views")->width(), app.find<QTabBar>("views")->sizeHint().width());
        QCOMPARE(app.window.size(), QSize(1280, 720));
        QVERIFY(app.window.minimumSizeHint().height() <= 660);
    }
};

WARPDESK_TEST(WindowTest)
#include "window_test.moc"
