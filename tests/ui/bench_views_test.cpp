#include "core/base/files.h"
#include "tests/support/project_window.h"
#include "ui/plots/plot_widget.h"
#include "ui/presenter/plot_slide.h"
#include "ui/presenter/presenter.h"
#include "ui/profile/options_dialog.h"
#include "ui/runs/run_view.h"
#include "ui/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>

using namespace warpdesk;
using namespace warpdesk::test;

// A user's benchmark has the views, the sources and the counts that a lesson has.
class BenchViewsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_parent;
    QString m_project;

    // The Lessons page has widgets of the same names.
    template <typename Widget>
    static Widget* inPlot(const App& app, const QString& name)
    {
        return app.find<QWidget>("projectPlot")->findChild<Widget*>(name);
    }

    static QString tabsOf(const App& app)
    {
        QStringList titles;
        for (const auto* tabs = inPlot<QTabBar>(app, "views"); titles.size() < tabs->count();)
            titles << tabs->tabText(static_cast<int>(titles.size()));
        return titles.join(", ");
    }

    static QString costBeside(const QsciScintilla& code, const QString& text)
    {
        std::array<char, 200> cost{};
        const auto line = static_cast<unsigned long>(code.text().section(text, 0, 0).count('\n'));
        code.SendScintilla(QsciScintillaBase::SCI_MARGINGETTEXT, line, static_cast<void*>(cost.data()));
        return QString::fromUtf8(cost.data()).trimmed();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_EMULATOR_COMPILER();
        m_project = makeProject(m_parent, "matmul", {"--template", "variants", "--system", "make"});
        applyTheme(qEnvironmentVariableIsSet("WARPDESK_DARK") ? Appearance::Dark : Appearance::Light);
    }

    void init() { forgetSettings(); }

    void variantsAreComparedCountedAndPresented()
    {
        ProjectApp app;
        app.page()->open(m_project);
        app.choose("device", "CPU emulator");
        app.find<QLineEdit>("projectSizes")->setText("33, 100");
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        QCOMPARE(tabsOf(app), "Time, Throughput, Where time goes, Ladder, Roofline, Source, Commands");
        app.screenshot("variants-plot");
        inPlot<QToolButton>(app, "present")->click();
        QCOMPARE(app.find<PlotSlide>()->chart().title, "matmul: Time");
        app.find<Presenter>()->close();

        inPlot<QTabBar>(app, "views")->setCurrentIndex(5);
        const auto* code = inPlot<QsciScintilla>(app, "source");
        VERIFY_CONTAINS(code->text(), "__global__ void multiplyNaive");
        QVERIFY(!code->text().contains("multiplyTiled"));
        inPlot<QPushButton>(app, "countAccesses")->click();
        QCOMPARE(app.waitForJob().outcome, Outcome::Completed);
        QCOMPARE(costBeside(*code, "c[row * n + column] = sum"), "4 sectors");
        QCOMPARE(inPlot<PlotWidget>(app, "plot")->chart().positions.size(), 2);
        app.screenshot("variants-counts");

        auto* series = inPlot<QComboBox>(app, "sourceSeries");
        series->setCurrentIndex(series->findText("registers"));
        QCOMPARE(costBeside(*code, "sums[r] += tileOfA"), "no conflict");
        inPlot<QPushButton>(app, "showChanges")->click();
        const auto* changes = inPlot<QPlainTextEdit>(app, "changes");
        VERIFY_CONTAINS(changes->toPlainText(), "\n-__global__ void multiplyTiled");
        app.screenshot("variants-changes");
        inPlot<QComboBox>(app, "otherStep")->setCurrentIndex(0);
        VERIFY_CONTAINS(changes->toPlainText(), "\n-__global__ void multiplyNaive");

        app.find<QTabBar>("projectTabs")->setCurrentIndex(0);
        QCOMPARE(costBeside(*app.editor(), "sums[r] += tileOfA"), "no conflict");
        app.editor()->goTo(20, 0);
        app.screenshot("variants-editor");
        app.editor()->insertAt("\n", 0, 0);
        QTRY_COMPARE(app.editor()->marginWidth(2), 0);
        app.find<QTabBar>("projectTabs")->setCurrentIndex(1);
        VERIFY_CONTAINS(app.textIn("projectPlot"), "the code before your last edit");
        app.editor()->undo();

        emit app.find<RunView>("projectPlot")->blockSizesRequested();
        const Sweep sweep = app.waitForJob().run.value().sweep;
        QCOMPARE(sweep.sizes, QList<qint64>{100});
        QCOMPARE(sweep.blockSizes.size(), 12);
        QCOMPARE(app.find<QLineEdit>("projectSizes")->text(), "33, 100");
    }

    void aTickDoesNotLeaveTheEmulator()
    {
        REQUIRE_TOOLKIT();
        ProjectApp app;
        app.page()->open(m_project);
        app.choose("device", "CPU emulator");
        for (const bool isTicked : {true, false}) {
            auto* dialog = new OptionsDialog(app.workspace, Subject::OwnCode, &app.window);
            dialog->open();
            auto* tick = dialog->findChild<QCheckBox*>("cufft");
            QCOMPARE(tick->isChecked(), !isTicked);
            tick->click();
            app.screenshot("options-libraries", dialog);
            dialog->accept();
            QCOMPARE(readFile(m_project + "/settings.mk").contains("-lcufft"), isTicked);
            QVERIFY(app.workspace.profile(Subject::OwnCode).isEmulated());
        }
    }

    void theCommandLineRefusesAViewBeforeItMeasures()
    {
        const auto run = [this](const QStringList& options) {
            return callWarpdesk(QStringList{"run", m_project, "--type", "emu-debug"} + options, m_parent.path());
        };
        const CommandResult early = run({"--view", "ladder"});
        QCOMPARE(early.exitCode, 2);
        QVERIFY2(early.messages.startsWith("warpdesk: The ladder view needs a real GPU"), qPrintable(early.messages));
        QVERIFY(!early.messages.contains("--recorded"));
        const CommandResult described = run({"--view", "launches", "--out", "refused.json"});
        QCOMPARE(described.exitCode, 2);
        VERIFY_CONTAINS(described.messages, "matmul has no launches view");
        QVERIFY(!described.messages.contains("Measuring") && !QFile::exists(m_parent.filePath("refused.json")));

        const CommandResult counted
            = run({"--count-accesses", "--sizes", "33", "--gpu-only", "--no-budget", "--out", "counts.json"});
        QVERIFY2(counted.exitCode == 0, qPrintable(counted.messages));
        QVERIFY(!counted.messages.contains("--recorded"));
        const QJsonObject saved = json::parseObject(readFile(m_parent.filePath("counts.json")));
        QCOMPARE(saved["accesses"][0]["file"].toString(), "kernel.cu");
        QVERIFY(saved["accesses"][0]["requests"].toInt() > 0);
    }
};

WARPDESK_TEST(BenchViewsTest)
#include "bench_views_test.moc"
