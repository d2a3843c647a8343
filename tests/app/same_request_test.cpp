#include "app/requests.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/workspace/workspace.h"
#include "tests/support/described_system.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The window and the command line must ask for the same work on every kind of machine.
class SameRequestTest : public QObject {
    Q_OBJECT

    struct Scenario {
        const char* name;
        std::shared_ptr<DescribedSystem> here;
        BuildType built; // what Build makes when the user has chosen nothing
        BuildType run;
        std::optional<Remote> remote = {};
        std::shared_ptr<DescribedSystem> there = {};
        bool buildsHere = false;
    };

    // One choice, as it is made in the window and as it is typed.
    struct Choice {
        std::function<void(Workspace&)> click;
        QStringList forLesson;
        QStringList forProject;
    };

    static std::shared_ptr<DescribedSystem> machineWith(std::shared_ptr<DescribedSystem> system, bool gpu, bool toolkit)
    {
        if (gpu)
            system->gpu("NVIDIA H100", "9.0", "580.65.06", "13.0");
        if (toolkit && system->isWindows())
            system->toolkit("C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.9", "12.9")
                .visualStudio("14.44", {});
        else if (toolkit)
            system->toolkit("/usr/local/cuda", "12.9");
        if (!system->isWindows())
            system->gcc("/usr/bin/g++", 12);
        return system;
    }

    static QList<Scenario> scenarios()
    {
        using enum BuildType;
        const auto pc = [](bool gpu, bool toolkit) { return machineWith(DescribedSystem::linuxPc(), gpu, toolkit); };
        const auto windows
            = [](bool gpu, bool toolkit) { return machineWith(DescribedSystem::windowsPc(), gpu, toolkit); };
        const bool canLend = !platform::isWindows; // which goes by the real system, not the described one
        return {
            {"no GPU and no toolkit", pc(false, false), EmuDebug, EmuChecked},
            {"no GPU", pc(false, true), Release, EmuChecked},
            {"a GPU and no toolkit", pc(true, false), EmuDebug, EmuChecked},
            {"a GPU and a toolkit", pc(true, true), Release, Release},
            {"Windows", windows(true, true), Release, Release},
            {"Windows with no GPU or toolkit", windows(false, false), Release, EmuChecked},
            {"WSL", windows(false, false), Release, Release, Remote{"wsl"},
                machineWith(DescribedSystem::wsl(), true, true)},
            {"SSH", pc(false, false), Release, Release, Remote{"lab"}, pc(true, true)},
            {"SSH with no toolkit anywhere", pc(false, false), EmuDebug, EmuChecked, Remote{"lab"}, pc(true, false)},
            {"SSH with a toolkit only here", pc(false, true), canLend ? Release : EmuDebug,
                canLend ? Release : EmuChecked, Remote{"lab"}, pc(true, false), canLend},
            {"Slurm", pc(false, false), Release, Release, Remote{"lab", Slurm{"class"}}, pc(true, true)},
            {"Slurm with no GPU", pc(false, false), Release, EmuChecked, Remote{"lab", Slurm()}, pc(false, true)},
        };
    }

    static QList<Choice> choicesAt(const Place& place)
    {
        QList<Choice> choices{{[](Workspace&) {}, {}, {}},
            {[](Workspace& window) { window.chooseEmulator(); }, {"--type", "emu-release"}, {"--type", "emu-checked"}},
            {[](Workspace& window) { window.setDevice(std::nullopt); }, {"--cpu-only"}, {"--cpu-only"}}};
        if (place.hasGpu())
            choices << Choice{[](Workspace& window) { window.setDevice(0); }, {"--device", "0"}, {"--device", "0"}};
        return choices;
    }

    [[nodiscard]] Place placeOf(const Scenario& scenario) const
    {
        Place place{discoverMachine(scenario.remote ? *scenario.there : *scenario.here), m_builtIn};
        place.remote = scenario.remote;
        place.buildSystems = {BuildSystem::Cmake};
        place.borrowToolsFrom(discoverMachine(*scenario.here));
        return place;
    }

    static std::unique_ptr<CommandLine> typed(const QStringList& words)
    {
        auto line = std::make_unique<CommandLine>("run", QString(), QStringList());
        addRunOptions(*line);
        line->parse(QStringList{"warpdesk", "run"} + words);
        return line;
    }

    // All but how the program shares the terminal, which the window does not have.
    static QString asText(WorkRequest request)
    {
        request.channels = {};
        if (request.lesson)
            request.project.path = request.lesson->program;
        return json::indented({{"request", json::write(request)}, {"machine", json::write(request.machine)},
            {"buildsHere", request.buildsHere}});
    }

    QTemporaryDir m_folder;
    BuiltInPrograms m_builtIn;
    QStringList m_ownCode;

private slots:
    void initTestCase()
    {
        m_builtIn = withEmulatedPrograms(describeBenchProgram(builtInLessonsProgram()));
        m_ownCode = {m_folder.filePath("lone.cu"),
            makeProject(m_folder, "race", {"--template", "benchmark", "--system", "cmake"})};
        writeFile(m_ownCode.first(), "int main() {}\n");
    }

    void bothAskTheSame_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Scenario& scenario : scenarios())
            QTest::newRow(scenario.name) << index++;
    }

    void bothAskTheSame()
    {
        QFETCH(const int, index);
        const Scenario scenario = scenarios().at(index);
        const Place place = placeOf(scenario);
        const PlaceFinder find = [&](const Profiles&) { return place; };
        forgetSettings();
        Workspace window(builtInLessonsProgram(), scenario.here);
        waitUntil([&] { return !window.isScanning() && !window.builtIn().path.isEmpty(); });
        if (scenario.remote)
            window.usePlace(place);

        for (const Choice& choice : choicesAt(place)) {
            choice.click(window);
            const WorkRequest lesson = window.requestForLesson(m_builtIn.gpu.lesson("reduction"), {{}, {}, "1k", {}});
            const auto lessonLine = typed(QStringList{"reduction", "--sizes", "1k"} + choice.forLesson);
            QCOMPARE(asText(lesson),
                asText(lessonRequestFrom(*lessonLine, m_builtIn.gpu.lesson("reduction"), find).request));
            if (!place.hasGpu() && place.hasEmulatedLessons() && choice.forLesson.isEmpty())
                QCOMPARE(lesson.type, BuildType::EmuRelease);

            for (const QString& path : std::as_const(m_ownCode)) {
                const Project project = openProject(path);
                window.setOpenProject(project);
                // A project that Warpdesk made is built by its manifest on the command line, and with no look at the
                // machine.
                for (const Task task :
                    project.manifest ? QList{Task::Run, Task::Check} : QList{Task::Build, Task::Run, Task::Check}) {
                    const WorkRequest request = window.requestForProject(project, task, {});
                    const bool namesDevice
                        = task == Task::Build && !choice.forProject.isEmpty() && !isEmulated(request.type);
                    const auto line = typed(
                        QStringList(path) + (namesDevice ? QStringList{"--type", "release"} : choice.forProject));
                    QCOMPARE(asText(request), asText(projectRequestFrom(*line, task, find).request));
                    if (!choice.forProject.isEmpty())
                        continue;
                    QCOMPARE(request.type, task == Task::Build ? scenario.built : scenario.run);
                    QCOMPARE(request.device.has_value(), task != Task::Build && !isEmulated(scenario.run));
                    QCOMPARE(request.buildsHere, scenario.buildsHere);
                }
                window.setOpenProject(std::nullopt);
            }
        }
    }

    void aCardGoesWhereEstimatesAreWanted()
    {
        REQUIRE_EMULATOR_COMPILER();
        const auto system = machineWith(DescribedSystem::linuxPc(), true, true);
        const PlaceFinder find = [&](const Profiles&) { return Place{discoverMachine(*system), m_builtIn}; };
        const auto cardOfRun = [&](const QStringList& words) {
            return projectRequestFrom(*typed(words), Task::Run, find).request.card.value_or(Card()).id;
        };
        const QString bench = m_ownCode.last();
        QCOMPARE(cardOfRun({bench}), "");
        QCOMPARE(cardOfRun({bench, "--type", "emu-checked"}), "h100");
        QCOMPARE(cardOfRun({bench, "--type", "emu-checked", "--arch", "75"}), "t4");
        QCOMPARE(cardOfRun({bench, "--card", "h200"}), "h200");
        QCOMPARE(cardOfRun({bench, "--card", "h200", "--type", "emu-debug"}), "");
        QCOMPARE(cardOfRun({m_ownCode.first(), "--card", "h200"}), "");

        forgetSettings();
        Workspace(builtInLessonsProgram(), system).setCard("t4");
        Workspace window(builtInLessonsProgram(), system);
        waitUntil([&] { return !window.isScanning() && !window.builtIn().path.isEmpty(); });
        const Lesson lesson = m_builtIn.gpu.lesson("reduction");
        window.setDevice(0);
        QVERIFY(!window.requestForLesson(lesson, {}).card);
        window.chooseEmulator();
        QCOMPARE(window.requestForTrace(lesson, {}).card.value().id, "t4");
        QCOMPARE(asText(window.requestForLesson(lesson, {})),
            asText(lessonRequestFrom(*typed({"reduction", "--card", "t4"}), lesson, find).request));
        window.setOpenProject(openProject(bench));
        QCOMPARE(asText(window.requestForProject(openProject(bench), Task::Run, {})),
            asText(projectRequestFrom(*typed({bench, "--card", "t4"}), Task::Run, find).request));
    }

    void aProjectsDefaultTypeHoldsInBoth()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QString path = makeProject(m_folder, "typed", {"--type", "emu-debug"});
        const auto system = machineWith(DescribedSystem::linuxPc(), true, true);
        forgetSettings();
        Workspace window(builtInLessonsProgram(), system);
        waitUntil([&] { return !window.isScanning(); });
        window.setOpenProject(openProject(path));
        const WorkRequest request = window.requestForProject(openProject(path), Task::Run, {});
        QCOMPARE(request.type, BuildType::EmuDebug);
        QCOMPARE(window.profile(Subject::OwnCode).type, BuildType::EmuDebug);
        const PlaceFinder find = [&](const Profiles&) { return Place{discoverMachine(*system)}; };
        QCOMPARE(asText(request), asText(projectRequestFrom(*typed({path}), Task::Run, find).request));
        const PlaceFinder findLab = [&](const Profiles&) {
            return Place{.machine = discoverMachine(*system), .tools = {{}, "/opt/clang++"}, .remote = Remote{"lab"}};
        };
        QCOMPARE(
            projectRequestFrom(*typed({path}), Task::Run, findLab).request.askedProfile().hostCompiler, "/opt/clang++");

        const Project debugged = openProject(makeProject(m_folder, "debugged", {"--type", "debug"}));
        window.setOpenProject(debugged);
        window.setDevice(0);
        QCOMPARE(window.requestForProject(debugged, Task::Run, {}).type, BuildType::Debug);
        QCOMPARE(projectRequestFrom(*typed({debugged.path, "--device", "0"}), Task::Run, find).request.type,
            BuildType::Debug);
        window.setBuildType(BuildType::Release, Subject::OwnCode);
        QCOMPARE(window.requestForProject(debugged, Task::Run, {}).type, BuildType::Release);
    }
};

WARPDESK_TEST(SameRequestTest)
#include "same_request_test.moc"
