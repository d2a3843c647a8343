#include "core/base/files.h"
#include "core/workspace/settings.h"
#include "tests/support/inspection.h"
#include "tests/support/made_up_tuning.h"
#include "tests/support/project_window.h"
#include "ui/plots/plot_file.h"
#include "ui/plots/plot_widget.h"
#include "ui/tune/trial_list.h"
#include "ui/tune/tune_tab.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QTabBar>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// The window on the Tune tab of a new project.
class TuningApp : public ProjectApp {
public:
    explicit TuningApp(const QString& templateId = "benchmark")
    {
        page()->open(makeProject(folder, "products", {"--template", templateId}));
        tabs()->setCurrentIndex(tabs()->count() - 1);
    }

    [[nodiscard]] QTabBar* tabs() const { return find<QTabBar>("projectTabs"); }
    [[nodiscard]] TuneTab* tab() const { return find<TuneTab>(); }
    [[nodiscard]] TrialList* list() const { return find<TrialList>(); }
    [[nodiscard]] const Chart& map() const { return find<PlotWidget>("heatMap")->chart(); }
    [[nodiscard]] QString words(const QString& label) const { return find<QLabel>(label)->text(); }
    [[nodiscard]] bool canPress(const QString& button) const { return find<QPushButton>(button)->isEnabled(); }
};

} // namespace

class TuneTabTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        forgetSettings();
        applyTheme(qEnvironmentVariableIsSet("WARPDESK_DARK") ? Appearance::Dark : Appearance::Light);
    }

    void onlyABenchmarkHasTheTab()
    {
        for (const char* templateId : {"hello", "exercise-vector-add"})
            QVERIFY(TuningApp(templateId).window.findChild<TuneTab*>() == nullptr);
    }

    void theFormCountsOrSaysWhatIsWrong()
    {
        TuningApp app("variants");
        QVERIFY(!app.canPress("startTuning"));
        app.screenshot("tune-empty");
        QCOMPARE(flawsOf(app.window), QStringList());
        app.click("tuneExample");
        QCOMPARE(app.words("tuneCount"), "3 settings");
        app.setText("tuneSettings", "TILE=8,16,32; A=1,2\n\nB=1,2;");
        app.find<QLineEdit>("tuneBlocks")->setText("16x16, 32x8");
        QCOMPARE(app.words("tuneCount"), "24 settings");
        VERIFY_CONTAINS(
            app.words("tuneCommand"), "--define TILE=8,16,32 --define A=1,2 --define B=1,2 --blocks 16x16,32x8");
        app.setText("tuneSettings", "<b>=1");
        VERIFY_CONTAINS(app.words("tuneMistake"), "“<b>” is not a name");
        QVERIFY(!app.canPress("startTuning"));
        app.screenshot("tune-mistake");
        app.setText("tuneSettings", "NOWHERE=1,2");
        app.click("startTuning");
        VERIFY_CONTAINS(app.words("tuneMistake"), "NOWHERE");
        QVERIFY(!app.tab()->isBusy());
    }

    void theEmulatorSaysWhichSettingsAreRight()
    {
        REQUIRE_EMULATOR_COMPILER();
        TuningApp app;
        app.workspace.chooseEmulator();
        app.find<QLineEdit>("tuneBlocks")->setText("64,2048");
        app.find<QLineEdit>("tuneSize")->setText("1000");
        app.click("startTuning");
        QCOMPARE(app.find<QPushButton>("startTuning")->text(), "Cancel");
        QVERIFY(!app.canPress("runProject"));
        app.screenshot("tune-busy");
        waitUntil([&] { return !app.tab()->isBusy(); });
        QCOMPARE(app.words("tuneHeadline"), "1 of 2 settings is right.");
        QCOMPARE(app.map().heat.at(0, 0).mark, CellMark::Tick);
        QCOMPARE(app.map().heat.at(1, 0).mark, CellMark::Triangle);
        QVERIFY(app.find<QPushButton>("applyBest")->isHidden());
        app.screenshot("tune-emulated");
        QCOMPARE(flawsOf(app.window), QStringList());

        app.click("startTuning");
        app.click("startTuning");
        waitUntil([&] { return !app.tab()->isBusy(); });
        VERIFY_CONTAINS(app.words("tuneHeadline"), "The search was cancelled.");
        QVERIFY(app.canPress("startTuning") && app.canPress("runProject"));
    }

    void theTableSortsAndShowsACause()
    {
        TuningApp app;
        const QAbstractItemModelTester tester(app.list()->model());
        Tuning tuning = madeUpTuning();
        app.setText("tuneSettings", "TILE=8,16,32");
        app.tab()->showTuning(tuning);
        app.screenshot("tune-measured");
        app.list()->selectSetting(6);
        VERIFY_CONTAINS(app.textIn("tuneFindings"), "too much shared data");
        QTest::keyClick(app.list(), Qt::Key_Space);
        QCOMPARE(app.list()->model()->index(0, 0).data().toString(), "8");
        QTest::keyClick(app.list(), Qt::Key_Space);
        QCOMPARE(app.list()->model()->index(0, 0).data().toString(), "32");
        tuning.trials << timedTrial(8, 3);
        app.tab()->showTuning(tuning);
        QCOMPARE(app.list()->model()->index(0, 3).data().toString(), "3 ms");
        QCOMPARE(app.list()->selectedTrial()->setting, 6);
        app.screenshot("tune-cause");
        QCOMPARE(flawsOf(app.window), QStringList());

        QTest::qWait(50); // until it is drawn
        auto* plot = app.find<PlotWidget>("heatMap")->findChild<QWidget*>();
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() * 3 / 5, plot->height() * 2 / 5});
        QCOMPARE(app.list()->selectedTrial()->setting, 4);
    }

    void theBestIsWrittenUntilTheCodeChanges()
    {
        TuningApp app("variants");
        Tuning tuning = emptyTuning({"TILE=4,8"});
        tuning.trials = {timedTrial(0, 2), timedTrial(1, 1)};
        tuning.best = 1;
        tuning.sources = sourceStateOf(app.page()->workbench()->project());
        app.tab()->showTuning(tuning);
        QVERIFY(app.canPress("applyBest"));
        app.editor()->insertAt("// an edit\n", 0, 0);
        QVERIFY(!app.canPress("applyBest"));
        VERIFY_CONTAINS(app.words("tuneHeadline"), "The code has changed");
        app.editor()->undo();
        app.click("applyBest");
        VERIFY_CONTAINS(app.words("tuneHeadline"), "Wrote TILE=8 into ");
        QVERIFY(!app.canPress("applyBest"));
        waitUntil([&] { return app.editor()->text().contains("constexpr int TILE = 8;"); });
        app.screenshot("tune-applied");
    }

    void aNameThatTheCodeOnlyUsesGoesIntoTheProfile()
    {
        TuningApp app;
        app.editor()->insertAt("static_assert(UNROLL > 0);\n", 0, 0);
        app.editor()->save();
        Tuning tuning = emptyTuning({"UNROLL=2,4"});
        tuning.trials = {timedTrial(0, 2), timedTrial(1, 1)};
        tuning.best = 1;
        tuning.sources = sourceStateOf(app.page()->workbench()->project());
        app.tab()->showTuning(tuning);
        app.click("applyBest");
        VERIFY_CONTAINS(app.words("tuneHeadline"), manifestName);
        QCOMPARE(app.workspace.profile(Subject::OwnCode).extraFlags, QStringList{"-DUNROLL=4"});
        QCOMPARE(openProject(app.page()->openPath()).manifest->asked.gpu.extraFlags, QStringList{"-DUNROLL=4"});
    }

    void theUserChoosesTheAxesOfALargeSearch()
    {
        TuningApp app;
        app.tab()->showTuning(crowdedTuning({6, 5, 4}));
        app.screenshot("tune-three");
        app.choose("heatUpwards", "C");
        QCOMPARE(app.map().x.label + app.map().y.label, "AC");
        app.choose("heatAcross", "C");
        QCOMPARE(app.map().x.label + app.map().y.label, "CA");
        QCOMPARE(app.map().footnote, "Each cell shows its best setting over all values of B.");
        QCOMPARE(flawsOf(app.window), QStringList());

        app.tab()->showTuning(crowdedTuning({400, 250}));
        app.screenshot("tune-largest");
        QCOMPARE(app.list()->model()->rowCount(), mostTunedSettings);
        QVERIFY(!app.find<QComboBox>("heatAcross")->isVisible());
        QVERIFY(renderPlot(app.map(), PlotFormat::Pdf)().size() < 1'000'000); // so cells too small to see were joined
    }

    void aSavedMapHasTheScalesColours()
    {
        TuningApp app;
        app.tab()->showTuning(madeUpTuning());
        const QImage picture = QImage::fromData(renderPlot(app.map(), PlotFormat::Png)());
        if (const QString folder = qEnvironmentVariable("WARPDESK_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(picture.save(folder + "/tune-file.png"));
        QCOMPARE(picture.pixelColor(900, 520), QColor(0xFDE725)); // the best, in the middle
        QCOMPARE(picture.pixelColor(400, 800), QColor(0x440154)); // the slowest, at the bottom left
    }
};

WARPDESK_TEST(TuneTabTest)
#include "tune_tab_test.moc"
