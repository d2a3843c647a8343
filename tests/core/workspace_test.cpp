#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/workspace/workspace.h"
#include "tests/support/described_system.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Workspace> withNoGpu()
    {
        auto workspace = std::make_unique<Workspace>(builtInLessonsProgram(), DescribedSystem::linuxPc());
        waitUntil([&] { return !workspace->isScanning() && !workspace->builtIn().path.isEmpty(); });
        return workspace;
    }

    // Its lessons program has failed to describe itself.
    static Place labWithoutLessons()
    {
        Place lab{discoverMachine(*DescribedSystem::linuxPc())};
        lab.remote = Remote{"lab"};
        lab.builtIn.gpu.path = "warpdesk-lessons";
        return lab;
    }

private slots:
    void init() { forgetSettings(); }

    void aLessonCanBeAskedOfAMachineThatListedNone()
    {
        const auto workspace = withNoGpu();
        workspace->usePlace(labWithoutLessons());
        const WorkRequest request = workspace->requestForLesson(workspace->builtIn().lesson("scan"), {});
        QCOMPARE(request.lesson.value().lesson.id, "scan");
    }

    void openingAFileKeepsWhatWasChosenForAnotherMachine()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lone.cu"), "int main() {}\n");
        const auto workspace = withNoGpu();
        workspace->usePlace(labWithoutLessons());
        workspace->setBuildType(BuildType::Debug);
        workspace->setOpenProject(openProject(folder.filePath("lone.cu")));
        QCOMPARE(workspace->gpuProfile().type, BuildType::Debug);
        workspace->setOpenProject(std::nullopt);
        QCOMPARE(workspace->gpuProfile().type, BuildType::Debug);
    }

    void aBuildTypeForOwnCodeLeavesTheLessonsAndTheNextFileAlone()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lone.cu"), "int main() {}\n");
        const auto workspace = withNoGpu();
        workspace->setOpenProject(openProject(folder.filePath("lone.cu")));
        workspace->setBuildType(BuildType::Release, Subject::OwnCode);
        QCOMPARE(workspace->placement(Subject::OwnCode).type, BuildType::Release);
        QCOMPARE(workspace->placement(Subject::Lessons).type, BuildType::EmuRelease);
        workspace->setOpenProject(std::nullopt);
        QCOMPARE(workspace->placement(Subject::OwnCode).type, BuildType::EmuChecked);
    }

    void editingOptionsKeepsEachSubjectsType()
    {
        const auto workspace = withNoGpu();
        Profile draft = workspace->draftProfile(Subject::OwnCode);
        QCOMPARE(draft.type, BuildType::EmuChecked);
        draft.extraFlags << "-DTILE=8";
        workspace->applyEdit(draft, Subject::OwnCode);
        QCOMPARE(workspace->draftProfile(Subject::OwnCode), draft);
        QCOMPARE(workspace->placement(Subject::Lessons).type, BuildType::EmuRelease);
    }

    void aProjectWithNoEmulatedBuildLeavesTheEmulator()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("CMakeLists.txt"), "project(theirs CUDA)\n");
        const auto workspace = withNoGpu();
        workspace->chooseEmulator();
        workspace->setOpenProject(openProject(folder.path()));
        QCOMPARE(workspace->placement(Subject::OwnCode).type, BuildType::Release);
        QCOMPARE(workspace->placement(Subject::Lessons).type, BuildType::EmuRelease);
    }

    void theEmulatorFixOverridesAProjectsDefaultType()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QTemporaryDir folder;
        const auto workspace = withNoGpu();
        workspace->setOpenProject(openProject(makeProject(folder, "debugged", {"--type", "debug"})));
        QCOMPARE(workspace->placement(Subject::OwnCode).type, BuildType::Debug);
        workspace->apply(makeFinding(FindingId::NoGpu));
        QCOMPARE(workspace->placement(Subject::OwnCode).type, BuildType::EmuChecked);
    }
};

WARPDESK_TEST(WorkspaceTest)
#include "workspace_test.moc"
