#include "core/base/locations.h"
#include "core/results/run_store.h"
#include "tests/support/app.h"
#include "tests/support/class_runs.h"
#include "tests/support/project_runs.h"
#include "ui/presenter/plot_slide.h"
#include "ui/presenter/presenter.h"
#include "ui/results/overlay_view.h"
#include "ui/results/runs_table.h"
#include "ui/style/theme.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>

using namespace warpdesk;
using namespace warpdesk::test;

class ResultsPageTest : public QObject {
    Q_OBJECT

    static QStringList columnOf(const App& app, RunsModel::Column column)
    {
        const QAbstractItemModel* rows = app.find<RunsTable>()->model();
        QStringList texts;
        for (int row = 0; row < rows->rowCount(); ++row)
            texts << rows->index(row, column).data().toString();
        return texts;
    }

    static void showMine(const App& app, qsizetype count)
    {
        app.openPage("Results");
        app.choose("runSource", "Mine");
        waitUntil([&] { return columnOf(app, RunsModel::Name).size() == count; });
    }

    static void drop(App& app, const QString& folder)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder)});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &enter);
        QCoreApplication::sendEvent(&app.window, &release);
        waitUntil([&] { return app.find<RunsModel>()->ticked().size() > 2; });
    }

    static Presenter* present(App& app)
    {
        app.window.activateWindow();
        waitUntil([&] { return app.window.isActiveWindow(); });
        QTest::keyClick(&app.window, Qt::Key_F11);
        auto* presenter = app.find<Presenter>();
        waitUntil([presenter] { return presenter->isActiveWindow(); });
        return presenter;
    }

private slots:
    void init()
    {
        forgetSettings();
        QDir(keptRuns().folder()).removeRecursively();
    }

    void aLessonsRunIsKeptAndShownBesideTheRecording()
    {
        const App app;
        app.openLesson("Vector add");
        app.setText("sizes", "1k, 4k");
        const Run run = app.run();
        showMine(app, 1);
        const Chart& chart = app.find<OverlayView>()->chart();
        waitUntil([&] { return chart.curves.size() == 2; });
        VERIFY_CONTAINS(chart.curves.last().label, "(recorded)");
        QCOMPARE(runDocument(parseRun(readFile(keptRuns().paths().value(0)))), runDocument(run));
    }

    void twoVersionsOfAKernelAreComparedUnasked()
    {
        QDateTime started = QDateTime::currentDateTimeUtc();
        for (const auto& [project, factor] : {std::pair("blur", 9.0), {"blur", 2.0}, {"other", 5.0}, {"blur", 1.0}}) {
            Run run = slowedRun(factor);
            run.project = project;
            run.started = started = started.addSecs(1);
            std::ignore = keepRun(run);
        }
        const App app;
        showMine(app, 4);
        QTRY_COMPARE(columnOf(app, RunsModel::Verdict).filter(QRegularExpression(".")).size(), 2);
        QVERIFY(columnOf(app, RunsModel::Verdict).contains("2× faster"));
    }

    void aProjectsHistoryIsTwoClicksAway()
    {
        const std::array nanoseconds{3.0, 3.02, 1.4, 1.41, 1.0, 1.0, 0.99, 1.3};
        for (int day = 1; day <= 8; ++day)
            std::ignore = keepRun(onDay(day, projectRun(nanoseconds.at(day - 1)), day == 8));
        App app;
        showMine(app, 8);
        app.find<QTabBar>("overlays")->setCurrentIndex(static_cast<int>(Overlay::History));
        QCOMPARE(app.find<QPushButton>("wholeHistory")->text(), "All 8 Runs");
        app.screenshot("results-history-offered");
        app.click("wholeHistory");
        QVERIFY(!app.find<QPushButton>("wholeHistory")->isVisible());
        QCOMPARE(app.find<OverlayView>()->chart().positions.size(), 8);
        QCOMPARE(app.find<QLabel>("comparisonSentence")->text(),
            "The latest change came with 8888888*, where tiled became 1.31× slower.");
        app.screenshot("results-history");
        applyTheme(Appearance::Dark);
        app.screenshot("results-history-dark");
        app.click("showHistoryTable");
        QCOMPARE(app.find<QTableWidget>("historyTable")->item(0, 2)->text(), "1.3 ms");
        app.screenshot("results-history-table");
        applyTheme(Appearance::Light);
    }

    void aDroppedFolderGivesOnePlotAndASortableTable()
    {
        const QTemporaryDir folder;
        const QStringList names = awkwardNames + QStringList{"before the edit", "after the edit", "shuffles"};
        const std::array factors{1.0, 12.0, 0.5, 3.0, 1.01, 1.6};
        for (int index = 0; index < names.size(); ++index)
            saveRun(folder.filePath(QString("%1.json").arg(index)), slowedRun(factors.at(index), names[index]));
        const QString late = platform::isWindows ? "&amp;late.json" : "<i>late.json";
        writeFile(folder.filePath(late), R"({"format": "warpdesk-run", "version": 9})");
        App app;
        drop(app, folder.path());
        const QAbstractItemModelTester tester(app.find<RunsModel>());
        QVERIFY(app.find<RunsTable>()->isVisible());
        VERIFY_CONTAINS(app.textIn("resultsPage"), late + ": A newer Warpdesk wrote it");
        QCOMPARE(app.find<OverlayView>()->chart().curves.size(), names.size());

        app.find<RunsTable>()->sortByColumn(RunsModel::Time, Qt::AscendingOrder);
        QCOMPARE(columnOf(app, RunsModel::Name),
            (QStringList{"张三", "=1+1", "after the edit", "shuffles", "before the edit", "<b>x</b>"}));
        QCOMPARE(columnOf(app, RunsModel::Verdict),
            (QStringList{"2× faster", "baseline", "within noise", "1.6× slower", "3× slower", "12× slower"}));
        app.screenshot("results-class");
        app.find<RunsTable>()->selectRow(5);
        app.click("useAsBaseline");
        QCOMPARE(app.find<QLabel>("comparisonSentence")->text(),
            "Against “<b>x</b>”: 5 faster, 0 slower and 0 within noise.");
        QCOMPARE(app.find<QLabel>("comparisonSentence")->textFormat(), Qt::PlainText);

        app.find<QLineEdit>("runFilter")->setText("EDIT h100");
        QCOMPARE(columnOf(app, RunsModel::Name).size(), 2);
        app.find<RunsTable>()->selectAll();
        app.click("deleteRuns");
        QCOMPARE(app.find<OverlayView>()->chart().curves.size(), 4);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 7); // a student's file is never touched
    }

    void aRunIsRenamedDeletedAndBroughtBack()
    {
        const QString path = keepRun(slowedRun(1));
        const App app;
        showMine(app, 1);
        auto* table = app.find<RunsTable>();
        table->selectRow(0);
        app.click("renameRun");
        auto* editor = table->findChild<QLineEdit*>();
        editor->setText("<b>x</b>");
        QTest::keyClick(editor, Qt::Key_Return);
        waitUntil([&] { return columnOf(app, RunsModel::Name) == QStringList{"<b>x</b>"}; });
        QCOMPARE(parseRun(readFile(path)).name, "<b>x</b>");

        QTest::keyClick(table, Qt::Key_Delete);
        QVERIFY(keptRuns().paths().isEmpty() && columnOf(app, RunsModel::Name).isEmpty());
        app.click("undoDelete");
        QCOMPARE(keptRuns().paths(), QStringList{path});
        QCOMPARE(columnOf(app, RunsModel::Name), QStringList{"<b>x</b>"});
    }

    void whatAnotherCopyKeepsAndDeletesShowsUp()
    {
        const App app;
        const QString path = keepRun(slowedRun(1, "first"));
        showMine(app, 1);
        std::ignore = keepRun(slowedRun(1, "second"));
        keptRuns().moveToTrash(path);
        waitUntil([&] { return !columnOf(app, RunsModel::Name).contains("first"); });
        QCOMPARE(columnOf(app, RunsModel::Name), QStringList{"second"});
    }

    void thePresenterRevealsOneSeriesAtATime()
    {
        App app;
        app.openLesson("Matrix product");
        app.click("recorded");
        const QPointer<Presenter> presenter = present(app);
        QVERIFY(presenter->isFullScreen());
        auto* slide = presenter->findChild<PlotSlide*>();
        const qsizetype count = slide->parts().size();
        QCOMPARE(slide->chart().withheld.size(), count - 1);
        QCOMPARE(app.find<QLabel>("presenterNext")->text(), "Next: " + slide->parts()[1]);
        const QImage first = slide->grab().toImage();
        QTest::keyClick(presenter, Qt::Key_PageDown);
        QCOMPARE(slide->chart().withheld.size(), count - 2);
        QVERIFY(slide->grab().toImage() != first);
        QTest::keyClick(presenter, Qt::Key_Left);
        QCOMPARE(slide->grab().toImage(), first);
        QTest::keyClick(presenter, Qt::Key_A);
        QVERIFY(slide->chart().withheld.isEmpty());
        QTest::keyClick(presenter, Qt::Key_Escape);
        waitUntil([&] { return presenter.isNull(); });
    }

    void withNoPlotThereIsNothingToPresent()
    {
        App app;
        app.window.activateWindow();
        waitUntil([&] { return app.window.isActiveWindow(); });
        QTest::keyClick(&app.window, Qt::Key_F11);
        QVERIFY(app.window.findChild<Presenter*>() == nullptr);
        VERIFY_CONTAINS(app.textIn("statusStrip"), "shows neither yet");
    }
};

WARPDESK_TEST(ResultsPageTest)
#include "results_page_test.moc"
