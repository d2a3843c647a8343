#include "core/base/locations.h"
#include "tests/support/app.h"
#include "ui/lessons/lessons_page.h"
#include "ui/plots/plot_widget.h"
#include "ui/runs/source_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QToolTip>
#include <Qsci/qsciscintilla.h>

using namespace warpdesk;
using namespace warpdesk::test;

// The CPU emulator, as the window offers it.
class EmulatorWindowTest : public QObject {
    Q_OBJECT

    static constexpr int speedUpTab = 2;

    static QString choices(const App& app)
    {
        return app.find<QComboBox>("device")->currentText() + ", " + app.find<QComboBox>("buildType")->currentText();
    }

    static QString sizes(const App& app) { return app.find<QPlainTextEdit>("sizes")->toPlainText(); }

    // Lines count from 1.
    static QString marginText(const QsciScintilla& code, int line)
    {
        std::array<char, 200> text{};
        code.SendScintilla(QsciScintillaBase::SCI_MARGINGETTEXT, line - 1UL, static_cast<void*>(text.data()));
        return QString::fromUtf8(text.data()).trimmed();
    }

    static long marginColour(const QsciScintilla& code, int line)
    {
        const long style = code.SendScintilla(QsciScintillaBase::SCI_MARGINGETSTYLE, line - 1)
            + code.SendScintilla(QsciScintillaBase::SCI_MARGINGETSTYLEOFFSET);
        return code.SendScintilla(QsciScintillaBase::SCI_STYLEGETFORE, style);
    }

    static int lineWith(const QsciScintilla& code, const QString& text)
    {
        return static_cast<int>(code.text().section(text, 0, 0).count('\n')) + 1;
    }

private slots:
    void init() { forgetSettings(); }

    void withNoGpuAndNoCompilerTheFirstClickVerifiesTheKernels()
    {
        const ScopedVariable noTools("PATH", "/no/such");
        const FakeDriver driver("no-device");
        App app;
        QCOMPARE(choices(app), "CPU emulator, EmuRelease");
        QVERIFY(!app.find<QWidget>("toolkit")->isEnabled());
        QCOMPARE(app.find<QWidget>("architectures")->isEnabled(), !platform::isWindows); // as the choice of card
        app.openLesson("Vector add");
        QCOMPARE(app.run().outcome, Outcome::Completed);
        VERIFY_CONTAINS(app.find<QLabel>("sentence")->text(), "The real kernel sources ran");
        VERIFY_CONTAINS(app.textIn("profileBar"), "offers no GPU");
        QCOMPARE(app.find<QAbstractButton>("textbook")->text(), "GPU kernel" + emulatorsCaveat());
        QCOMPARE(app.find<QAbstractButton>("cpu-one-thread")->text(), "CPU, 1 thread");
        QCOMPARE(app.window.size(), QSize(1280, 720));
        app.screenshot("emulated");
    }

    void whatNeedsAGpuSaysSoAndOffersTheRecording()
    {
        const App app;
        app.choose("device", "CPU emulator");
        app.openLesson("Vector add");
        app.setText("sizes", "1k, 50k");
        QCOMPARE(app.run().outcome, Outcome::Completed);
        app.find<QTabBar>("views")->setCurrentIndex(speedUpTab);
        QVERIFY(app.find<PlotWidget>("plot")->chart().curves.isEmpty());
        VERIFY_CONTAINS(app.textIn("chartView"), "has no speed-up");
        app.click("recorded");
        VERIFY_CONTAINS(app.find<QLabel>("sentence")->text(), "Speed-up over");

        app.openLesson("Timing");
        QCOMPARE(app.run().outcome, Outcome::Completed);
        VERIFY_CONTAINS(app.find<QLabel>("sentence")->text(), "inside its launch");
    }

    void runOnAndBuildAgreeAndRememberEachOther()
    {
        REQUIRE_TOOLKIT();
        const FakeDriver driver("ready");
        {
            const App app;
            app.choose("buildType", "Debug");
            app.choose("buildType", "EmuDebug");
            QCOMPARE(choices(app), "CPU emulator, EmuDebug");
            app.choose("device", "1:");
            VERIFY_CONTAINS(choices(app), QRegularExpression("^1: .*, Debug$"));
            app.choose("device", "CPU emulator");
        }
        const App app;
        QCOMPARE(choices(app), "CPU emulator, EmuDebug");
        app.choose("buildType", "Profile");
        VERIFY_CONTAINS(choices(app), QRegularExpression("^1: .*, Profile$"));
    }

    void standingInForAGpuIsNotRememberedAsAChoice()
    {
        if (!lessonsHaveGpuCode())
            QSKIP("The lessons were built without CUDA");
        const FakeDriver driver("stub");
        App app;
        VERIFY_CONTAINS(app.textIn("profileBar"), "stub library");
        app.choose("buildType", "EmuDebug");
        const ScopedVariable mended("FAKE_DRIVER", "ready");
        QCOMPARE(choices(App()), "0: Fake H100, Release");
        app.workspace.scan();
        QTRY_COMPARE(choices(app), "0: Fake H100, Release");
        QVERIFY(app.workspace.profile().isBuiltIn());
    }

    void defaultSizesFollowTheBuildAndTypedOnesStay()
    {
        REQUIRE_EMULATOR_COMPILER();
        const App app;
        app.openLesson("Vector add");
        app.choose("device", "CPU only");
        QVERIFY(sizes(app).endsWith("256M"));
        app.choose("buildType", "EmuDebug");
        QVERIFY(sizes(app).endsWith("250k"));
        QCOMPARE(app.run().outcome, Outcome::Completed);
        app.openLesson("Timing");
        app.choose("buildType", "EmuRelease");
        app.openLesson("Vector add");
        QVERIFY(sizes(app).endsWith("4M"));
        app.setText("sizes", "7, 9");
        app.choose("device", "CPU only");
        QCOMPARE(sizes(app), "7, 9");
    }

    void aFaultyKernelsFindingReachesTheWindow()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QTemporaryDir folder;
        const QString program = folder.filePath("lessons");
        for (const BuildType type : {BuildType::Release, BuildType::EmuDebug})
            QVERIFY(QFile::link(faultyKernels(), builtInProgramFor(program, type)));
        App app(program);
        app.choose("buildType", "EmuDebug");
        app.openLesson("gpu-races");
        app.click("countAccesses");
        QTRY_VERIFY_WITH_TIMEOUT(app.textIn("runFindings").contains("races with"), patienceMilliseconds);
        QCOMPARE(app.run().outcome, Outcome::Failed);
        VERIFY_CONTAINS(app.textIn("runFindings"), QRegularExpression(R"(^faulty_gpu_lessons.cu:\d+: .* races with)"));
        app.screenshot("race");
    }

    void countingFillsTheMarginAndKeepsTheRunOnShow()
    {
        REQUIRE_EMULATOR_COMPILER();
        App app;
        app.choose("device", "CPU only");
        app.openLesson("Vector add");
        app.click("recorded");
        app.openLesson("Vector add", "Source");
        const auto* code = app.find<QsciScintilla>("source");
        QCOMPARE(code->marginWidth(1), 0);
        app.click("countAccesses");
        QTRY_COMPARE_WITH_TIMEOUT(marginText(*code, lineWith(*code, "sum[i] =")), "4 sectors", patienceMilliseconds);
        VERIFY_CONTAINS(app.find<QLabel>("countsCaption")->text(), "32-byte sectors");
        QCOMPARE(app.find<LessonsPage>()->currentRun()->origin, Origin::Recorded);
        app.screenshot("counts");

        app.choose("sourceSeries", "CPU, 1 thread");
        QCOMPARE(code->marginWidth(1), 0);
        app.openLesson("Timing");
        app.openLesson("Vector add");
        QCOMPARE(marginText(*code, lineWith(*code, "sum[i] =")), "4 sectors");
    }

    void theMarginMarksAndExplainsWhatIsWorseThanIdeal()
    {
        Run run;
        run.lesson = describeBenchProgram(builtInLessonsProgram()).lesson("vector-add");
        run.accesses = {{"textbook.cu", 2, MemorySpace::Global, AccessKind::Load, 10, 40, 40},
            {"textbook.cu", 2, MemorySpace::Global, AccessKind::Store, 10, 320, 40},
            {"textbook.cu", 3, MemorySpace::Shared, AccessKind::Load, 10, 20, 10},
            {"textbook.cu", 4, MemorySpace::Shared, AccessKind::Store, 10, 10, 10},
            {"tuned.cu", 5, MemorySpace::Global, AccessKind::Load, 10, 40, 40}};
        SourceView view;
        view.setLesson(run.lesson, lessonSources("vector-add"));
        view.setCounts(run);
        view.resize(800, 500);
        view.show();
        const auto& code = *view.findChild<QsciScintilla*>();
        QCOMPARE(marginText(code, 2), "32 sectors, ideal 4");
        QCOMPARE(marginText(code, 3), "2-way conflict");
        QCOMPARE(marginText(code, 4), "no conflict");
        QCOMPARE(marginText(code, 5), "");
        QCOMPARE(marginColour(code, 2), marginColour(code, 3));
        QVERIFY(marginColour(code, 3) != marginColour(code, 4));

        const QPoint onLine2(code.marginWidth(0) + 5, code.textHeight(0) * 3 / 2);
        QHelpEvent hover(QEvent::ToolTip, onLine2, code.mapToGlobal(onLine2));
        QApplication::sendEvent(code.viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), QRegularExpression("Global store.*neighbouring threads.*Global load"));
    }
};

WARPDESK_TEST(EmulatorWindowTest)
#include "emulator_window_test.moc"
