#include "core/job/background_job.h"
#include "tests/support/project_window.h"
#include "tests/support/user_project.h"
#include "ui/retrofit/change_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QTabBar>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

class WizardApp : public ProjectApp {
public:
    void begin(const QString& button, const QString& project) const
    {
        click(button);
        find<QLineEdit>("changedProject")->setText(project);
    }

    // Once it has one.
    [[nodiscard]] QString verdict() const
    {
        waitUntil([this] { return !find<ChangeDialog>()->isBusy(); });
        return find<QLabel>("changeVerdict")->text();
    }
    [[nodiscard]] QString shown(const QString& view) const { return find<QPlainTextEdit>(view)->toPlainText(); }
    [[nodiscard]] bool showsWholeTab(int index) const
    {
        const auto* views = find<QTabBar>("changeViews");
        return views->rect().contains(views->tabRect(index));
    }
    [[nodiscard]] bool mayApply() const { return find<QPushButton>("applyChange")->isEnabled(); }
};

} // namespace

class ChangeDialogTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void addsBuildsOpensAndUndoes()
    {
        REQUIRE_LINUX("CMake");
        const UserProject project("cmake-subdirs");
        const QByteArrayList before = project.snapshot();
        WizardApp app;
        app.begin("addCuda", project.folder);
        QCOMPARE(app.verdict(), "Choose the target that is to get CUDA.");
        QVERIFY(!app.mayApply());
        app.choose("target", "demo");
        QCOMPARE(app.verdict(), "5 files will change when you press Apply.");
        QVERIFY(app.shown("diff").startsWith("--- a/CMakeLists.txt"));
        VERIFY_CONTAINS(app.textIn("changeAdvice"), "checkAddOnGpu();");
        VERIFY_CONTAINS(app.find<QLabel>("changeCommand")->text(), "--target demo");
        QCOMPARE(project.snapshot(), before);

        app.click("applyChange");
        QCOMPARE(app.verdict(),
            QString("Added CUDA to demo. ")
                + (thisMachine().toolkits.isEmpty() ? "It was not built here." : "A copy of the project builds."));
        app.click("openChanged");
        QCOMPARE(app.page()->workbench()->project().path, project.folder);
        QCOMPARE(app.find<QLabel>("projectVerdict")->text().contains("need a real GPU"), thisMachine().gpus.isEmpty());
        QTRY_VERIFY(app.window.findChild<ChangeDialog*>() == nullptr);

        app.click("wrench");
        app.find<QTabBar>("changeActions")->setCurrentIndex(static_cast<int>(Action::Undo));
        QCOMPARE(app.verdict(), "5 files will change when you press Apply.");
        VERIFY_CONTAINS(app.shown("diff"), "-include(demo_cuda/enable.cmake)");
        app.click("applyChange");
        VERIFY_CONTAINS(app.verdict(), "Undone");
        QCOMPARE(project.snapshot(), before);
    }

    void plansOnlyOnceTheRunningJobHasEnded()
    {
        const UserProject project("vs2015-cuda8-stale");
        WizardApp app;
        const auto untilCancelled = [] {
            while (!QThread::currentThread()->isInterruptionRequested())
                QThread::msleep(5);
            return true;
        };
        Job* timed = app.workspace.jobs().start(std::make_unique<BackgroundJob<bool>>(untilCancelled), app.window);
        QTRY_VERIFY(timed->hasStarted());
        app.begin("upgrade", project.path("demo.vcxproj"));
        QCOMPARE(app.find<QLabel>("changeVerdict")->text(), "Waiting for the running job to end…");
        QVERIFY(!app.workspace.jobs().unfinished().last()->hasStarted());
        timed->cancel();
        VERIFY_CONTAINS(app.verdict(), "will change when you press Apply.");
    }

    void upgradesAndListsWhatIsLeft()
    {
        const UserProject project("vs2015-cuda8-stale");
        project.write("fill.cu", "int v = __shfl(v, 0);\n");
        WizardApp app;
        app.begin("upgrade", project.path("<b>missing</b>"));
        QCOMPARE(app.verdict(), "Nothing has changed.");
        VERIFY_CONTAINS(app.textIn("changeAdvice"), "<b>missing</b>");
        auto* field = app.find<QLineEdit>("changedProject");
        field->selectAll();
        QTest::keyClicks(field, '"' + project.path("demo.vcxproj") + '"');
        QCOMPARE(app.verdict(), "Press Enter to see the plan.");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(app.verdict(), "1 file will change when you press Apply.");
        app.find<QLineEdit>("changeArchitectures")->setText("8.9");
        VERIFY_CONTAINS(app.find<QLabel>("changeCommand")->text(), "--arch 89");
        QCOMPARE(app.verdict(), "1 file will change when you press Apply.");
        QTRY_VERIFY(app.shown("removedApis").startsWith("fill.cu:1: __shfl"));
        QTRY_VERIFY(app.showsWholeTab(1));
        app.click("applyChange");
        QCOMPARE(app.verdict(), "Upgraded. It was not built here.");
        QCOMPARE(project.read("demo.vcxproj").count("compute_89,sm_89"), 3);
    }

    void stopsASlowBuild()
    {
        REQUIRE_TOOLKIT();
        const UserProject project;
        project.write("Makefile", "all:\n\tsleep 600\n\tnvcc -arch=sm_20 k.cu\n");
        WizardApp app;
        app.begin("upgrade", project.folder);
        QCOMPARE(app.verdict(), "1 file will change when you press Apply.");
        app.click("applyChange");
        waitUntil([&] { return app.shown("trialOutput").contains("sleep 600"); });
        QTRY_VERIFY(app.showsWholeTab(2));
        app.click("stopTrial");
        VERIFY_CONTAINS(app.verdict(), "The build was cancelled.");
        QCOMPARE(childProcesses(), QStringList());
    }

    void leadsFromAVcprojToTheDriverApi()
    {
        const UserProject project;
        project.write("old.vcproj", "<VisualStudioProject Version=\"9.00\" />");
        WizardApp app;
        app.begin("addCuda", project.folder);
        VERIFY_CONTAINS(app.verdict(), "cannot be done safely");
        app.click("newDriverApi");
        QCOMPARE(app.find<QComboBox>("template")->currentData().toString(), "driver-api");
    }
};

WARPDESK_TEST(ChangeDialogTest)
#include "change_dialog_test.moc"
