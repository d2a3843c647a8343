#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/results/run_store.h"
#include "core/run/lesson_text.h"
#include "core/workspace/settings.h"
#include "tests/support/described_system.h"
#include "tests/support/inspection.h"
#include "tests/support/project_window.h"
#include "tests/support/traces.h"
#include "tests/support/user_project.h"
#include "ui/doctor/doctor_page.h"
#include "ui/lessons/lessons_page.h"
#include "ui/results/results_page.h"
#include "ui/retrofit/change_dialog.h"
#include "ui/side_bar.h"
#include "ui/style/theme.h"

#include <QComboBox>
#include <QListWidget>
#include <QTabBar>
#include <QTranslator>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// Installed first, so that it is asked only for what no other translator has.
class MissedStrings final : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(
        const char* context, const char* source, const char* /*disambiguation*/, int /*count*/) const override
    {
        const QMutexLocker lock(&m_mutex);
        if (*context != 'Q' && *source != '\0') // Qt's own classes are not ours to translate
            m_missed << QString("%1: %2").arg(context, source);
        return {};
    }
    [[nodiscard]] QStringList missed() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_missed;
    }

private:
    mutable QMutex m_mutex;
    mutable QStringList m_missed;
};

class Tourist : public App {
public:
    using App::App;

    void go(Page page) const { find<SideBar>()->choosePage(static_cast<int>(page)); }

    // At the dialog if one is open, and otherwise at the window.
    void look(const QString& name)
    {
        QWidget* dialog = QApplication::activeModalWidget();
        QWidget& front = dialog != nullptr ? *dialog : window;
        screenshot(QString("%1-%2").arg(nameOf(currentLanguage()), name), &front);
        for (const QString& flaw : flawsOf(front))
            flaws << name + ": " + flaw;
    }

    void lookAtTabs(const QString& tabBar, const QString& name)
    {
        for (QTabBar* tabs : window.findChildren<QTabBar*>(tabBar)) {
            for (int index = tabs->count() - 1; index >= 0 && tabs->isVisible(); --index) {
                tabs->setCurrentIndex(index);
                look(name + '-' + QString::number(index));
            }
        }
    }

    void lookAndClose(const QString& name)
    {
        QVERIFY2(QApplication::activeModalWidget() != nullptr, qPrintable(name));
        look(name);
        QApplication::activeModalWidget()->close();
        waitUntil([] { return QApplication::activeModalWidget() == nullptr; }); // one with a job cancels it first
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    QStringList flaws;
};

} // namespace

// Every page and dialog, empty, busy and failed, in each language. WARPDESK_SCREENSHOTS keeps the pictures.
class TourTest : public QObject {
    Q_OBJECT

    std::optional<MissedStrings> m_spy;

    void finish(Tourist& tourist) const
    {
        if (currentLanguage() != Language::English)
            tourist.flaws << m_spy->missed();
        tourist.flaws.removeDuplicates();
        for (const QString& flaw : std::as_const(tourist.flaws))
            qWarning("%s", qPrintable(flaw));
        QCOMPARE(tourist.flaws, QStringList());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("en") << Language::English;
        QTest::newRow("zh") << Language::Chinese;
    }

    void init()
    {
        QFETCH_GLOBAL(const Language, language);
        forgetSettings();
        QDir(keptRuns().folder()).removeRecursively();
        useLanguage(Language::English);
        QCoreApplication::installTranslator(&m_spy.emplace());
        useLanguage(language);
        applyTheme(qEnvironmentVariableIsSet("WARPDESK_DARK") ? Appearance::Dark : Appearance::Light);
    }

    void gpusAndTheProfile()
    {
        const FakeDriver driver("ready");
        Tourist tourist;
        tourist.lookAtTabs("gpuViews", "gpus");
        tourist.click("terms");
        tourist.lookAndClose("terms");
        if (!thisMachine().toolkits.isEmpty()) {
            tourist.choose("buildType", "Debug");
            tourist.click("architectures");
            tourist.lookAndClose("architectures");
        }
        if (!platform::isWindows) { // where they need a toolkit
            tourist.click("options");
            tourist.lookAndClose("options");
        }
        auto* places = tourist.find<QComboBox>("device");
        tourist.choose("device", places->itemText(places->count() - 1));
        tourist.lookAndClose("remote");
        tourist.workspace.scan();
        tourist.look("gpus-busy");
        finish(tourist);
    }

    void theDoctorOnABrokenMachine()
    {
        const auto pc = DescribedSystem::linuxPc();
        pc->card("2882", "nouveau").toolkit("/usr/local/cuda", "12.0").gcc("/usr/bin/g++", 14);
        Tourist tourist({}, pc);
        tourist.lookAtTabs("gpuViews", "no-gpu");
        tourist.go(Page::Doctor);
        auto* doctor = tourist.find<DoctorPage>();
        waitUntil([doctor] { return doctor->checkup().isComplete(); });
        for (int link = 0; link <= static_cast<int>(Link::TestRun); ++link) {
            doctor->openLink(static_cast<Link>(link));
            tourist.look("doctor-" + QString::number(link));
        }
        emit tourist.workspace.installRequested();
        tourist.lookAndClose("install");
        tourist.find<QTabBar>("doctorTabs")->setCurrentIndex(1);
        tourist.look("explain-empty");
        tourist.setText("log", "nvcc fatal   : Unsupported gpu architecture 'compute_30'");
        waitUntil([&] { return tourist.textIn("logFindings").contains("compute_30"); });
        tourist.look("explain");
        finish(tourist);
    }

    void traces()
    {
        Tourist tourist;
        tourist.go(Page::Results);
        tourist.find<ResultsPage>()->open({recordedTwin("page-faults", false), recordedTwin("round-trips", false)});
        waitUntil([&] { return tourist.find<QWidget>("secondTrace")->isVisible(); });
        tourist.lookAtTabs("traceTabs", "traces");
        tourist.click("traceAnyProgram");
        tourist.lookAndClose("trace-program");
        finish(tourist);
    }

    void lessonsAndResults()
    {
        Tourist tourist;
        tourist.go(Page::Results);
        tourist.look("results-empty");
        tourist.go(Page::Lessons);
        tourist.look("gallery");
        auto* lessons = tourist.find<LessonsPage>();
        auto* sections = tourist.find<QListWidget>("sections");
        lessons->showLessonNamed("mandelbrot");
        for (int section = 0; section < sections->count(); ++section) {
            sections->setCurrentRow(section);
            tourist.look("section-" + QString::number(section));
        }
        for (const QString& id : lessonIds()) {
            lessons->showLessonNamed(id);
            tourist.look("guide-" + id);
            lessons->showRecordedRun();
            tourist.lookAtTabs("views", id);
        }
        lessons->showLessonNamed("vector-add");
        tourist.setText("sizes", "many");
        tourist.look("lesson-refused");
        tourist.setText("sizes", "1k, 10k");
        tourist.click("run");
        tourist.screenshot(QString("%1-lesson-busy").arg(nameOf(currentLanguage())));
        QCOMPARE(tourist.waitForRun().outcome, Outcome::Completed);
        tourist.look("lesson-done");
        tourist.go(Page::Results);
        waitUntil([&] { return tourist.find<QWidget>("overlay")->isVisible(); });
        tourist.look("results");
        finish(tourist);
    }

    void projects()
    {
        const QTemporaryDir folder;
        const UserProject theirs(platform::isWindows ? "vs2022-console" : "cmake-subdirs");
        Tourist tourist;
        tourist.go(Page::Project);
        tourist.look("project-empty");
        tourist.click("newProjectButton");
        tourist.lookAndClose("new-project");
        auto* page = tourist.find<ProjectPage>();
        page->changeProject(Action::AddCuda, theirs.folder);
        waitUntil([&] { return !tourist.find<ChangeDialog>()->isBusy(); });
        tourist.choose("target", "demo");
        waitUntil([&] { return !tourist.find<ChangeDialog>()->isBusy(); });
        tourist.lookAndClose("add-cuda");
        page->changeProject(Action::Upgrade);
        tourist.lookAndClose("upgrade-empty");

        writeFile(folder.filePath("slip.cu"), "__global__ void fill(int* a)\n{\n    a[index] = 1;\n}\n");
        tourist.workspace.chooseEmulator();
        page->open(folder.filePath("slip.cu"));
        tourist.click("buildProject");
        tourist.screenshot(QString("%1-project-busy").arg(nameOf(currentLanguage())));
        waitUntil([page] { return !page->workbench()->isBusy(); });
        QCOMPARE(page->workbench()->result().outcome, Outcome::Failed);
        tourist.lookAtTabs("panes", "project-failed");
        tourist.lookAtTabs("projectTabs", "project");
        finish(tourist);
    }
};

WARPDESK_TEST(TourTest)
#include "tour_test.moc"
