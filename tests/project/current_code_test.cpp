// A verdict is about the code that is there now, checked with today's harness, and says what was left out.

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/project/harness_copy.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/project_window.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// As `mv` or an archive leaves it.
void moveInWithOldDate(const QString& path, const QByteArray& contents)
{
    writeFile(path, contents);
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addYears(-1), QFileDevice::FileModificationTime));
}

QByteArray programThatPrints(const char* text)
{
    return "#include <cstdio>\nint main() { printf(" + QByteArray(text) + "); }\n";
}

Run runOf(const QStringList& arguments)
{
    return parseRun(callWarpdesk(QStringList{"run", "--json"} + arguments, {}).output);
}

} // namespace

class CurrentCodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_parent;
    ScopedVariable m_noGpu{"CUDA_VISIBLE_DEVICES", "-1"};

private slots:
    void initTestCase()
    {
        REQUIRE_EMULATOR_COMPILER();
        const Command unpack{"tar", {"xzf", installedPath("tests/samples/bench-projects-v1.tar.gz")}, m_parent.path()};
        QVERIFY(runPatiently(unpack).result.succeeded());
    }

    void aFileWithAnOldDateIsRebuilt_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* system : {"make", "cmake"})
            QTest::newRow(system);
    }

    void aFileWithAnOldDateIsRebuilt()
    {
        const QString system = QTest::currentDataTag();
        const QString folder = makeProject(
            m_parent, "moved-" + system, {"--template", "hello", "--system", system, "--type", "emu-release"});
        writeFile(folder + "/word.inc", "\"first\"");
        writeFile(folder + "/main.cu", programThatPrints("\n#include \"word.inc\"\n"));
        QCOMPARE(callWarpdesk({"run", folder}, {}).output, "first");
        moveInWithOldDate(folder + "/word.inc", "\"other\"");
        QCOMPARE(callWarpdesk({"run", folder}, {}).output, "other");

        QVERIFY(QDir(cacheFolder()).removeRecursively()); // as if the last build had been made by hand
        moveInWithOldDate(folder + "/main.cu", programThatPrints("\"third\""));
        QCOMPARE(callWarpdesk({"run", folder}, {}).output, "third");
        const QDateTime built = QFileInfo(folder + "/main.cu").lastModified();
        QCOMPARE(callWarpdesk({"run", folder}, {}).output, "third");
        QCOMPARE(QFileInfo(folder + "/main.cu").lastModified(), built);
    }

    void aVerdictStopsBeingGreenOnceTheCodeIsEdited()
    {
        const QString path = m_parent.filePath("edited.cu");
        const QByteArray code = "#include \"n.h\"\nint main() { return N; }\n";
        writeFile(path, code);
        writeFile(m_parent.filePath("n.h"), "#define N 0\n");
        ProjectApp app;
        app.workspace.setBuildType(BuildType::EmuRelease, Subject::OwnCode);
        app.page()->open(path);
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        const auto isOutdated = [&] { return app.textIn("workbench").contains("The code has changed"); };
        VERIFY_CONTAINS(app.textIn("workbench"), "looks for no races");

        app.editor()->insertAt("x", 0, 0);
        QVERIFY(isOutdated());
        app.editor()->undo();
        QVERIFY(!isOutdated());
        moveInWithOldDate(m_parent.filePath("n.h"), "#define N 1\n");
        waitUntil(isOutdated);
        writeFile(m_parent.filePath("n.h"), "#define N 0\n");
        waitUntil([&] { return !isOutdated(); });

        writeFile(m_parent.filePath("n.h"), "#error\n");
        QCOMPARE(app.press("runProject").outcome, Outcome::Failed);
        QVERIFY(!isOutdated());
        app.editor()->insertAt("x", 0, 0);
        QVERIFY(isOutdated());
        app.editor()->undo();
    }

    void aPlainProgramRunsOnceAndIsToldWhatWasLookedFor()
    {
        const QString path = m_parent.filePath("once.cu");
        writeFile(path,
            "#include <cstdio>\n__global__ void k() { }\n"
            "int main() { k<<<1, 1>>>(); FILE* f = fopen(\"count\", \"a\"); fputc('x', f); fclose(f); }\n");
        const CommandResult ran = callWarpdesk({"run", path}, {});
        QCOMPARE(ran.exitCode, 0);
        QCOMPARE(readFile(m_parent.filePath("count")), "x");
        VERIFY_CONTAINS(ran.messages, "looked for races");
        VERIFY_CONTAINS(ran.messages, "Nothing compared");
        VERIFY_CONTAINS(callWarpdesk({"run", path, "--type", "emu-release"}, {}).messages, "looks for no races");
        REQUIRE_TOOLKIT();
        VERIFY_CONTAINS(callWarpdesk({"run", path, "--type", "release"}, {}).messages, "[ran-without-gpu]");
    }

    void nvccIsAskedOnceForEachVersion()
    {
        REQUIRE_TOOLKIT();
        const QString folder = makeProject(m_parent, "asked", {"--template", "hello", "--system", "make"});
        // The emulator does not see this call, since it has no name.
        writeFile(folder + "/one.h", "struct One { operator int() const { return 1; } };\n");
        writeFile(
            folder + "/main.cu", "#include \"one.h\"\n__global__ void k(int* p) { *p = One(); }\nint main() { }\n");
        VERIFY_CONTAINS(callWarpdesk({"run", folder}, {}).messages, "main.cu:2: calling a __host__ function");
        QVERIFY(QDir(folder + "/build/release").removeRecursively());
        QCOMPARE(callWarpdesk({"run", folder}, {}).exitCode, 1);
        QVERIFY(!QFile::exists(folder + "/build/release"));

        // With something that only the project's own build knows.
        writeFile(folder + "/one.h", "struct One { __device__ operator int() const { return ONE; } };\n");
        replaceIn(folder + "/Makefile", "SOURCES =", "FLAGS += -DONE=1\nSOURCES =");
        const CommandResult mended = callWarpdesk({"run", folder}, {});
        QVERIFY2(mended.exitCode == 0, qPrintable(mended.messages));
    }

    void nvccJudgesWhatALibraryIsGiven()
    {
        REQUIRE_TOOLKIT();
        if (!emulatorShipsCccl())
            QSKIP("This build has no CCCL");
        const QString path = m_parent.filePath("functor.cu");
        writeFile(path,
            "#include <thrust/device_vector.h>\nstruct Twice { int operator()(int n) const { return 2 * n; } };\n"
            "int main() { thrust::device_vector<int> v(4); thrust::transform(v.begin(), v.end(), v.begin(), Twice()); "
            "}\n");
        VERIFY_CONTAINS(callWarpdesk({"run", path, "--type", "emu-checked"}, {}).messages, "[nvcc-rejects]");
    }

    void aCopyOfALessonOfVersion1KeepsTheHarnessThatItCalls()
    {
        const Project project = openProject(m_parent.filePath("cmake"));
        const QByteArray before = readFile(project.path + "/harness/lesson.h");
        writeFile(project.path + "/lesson.cpp", "void describe(bench::Lesson& lesson) { lesson.surveyGpu = {}; }");
        QCOMPARE(idsOf(updateHarness(project)), QStringList{"harness-outdated"});
        QCOMPARE(readFile(project.path + "/harness/lesson.h"), before);
        QVERIFY(keepsEarlierHarness(project) && !hasOutdatedHarness(project));
        QVERIFY(QFile::remove(project.path + "/lesson.cpp"));
    }

    void anUneditedHarnessOfVersion1IsBroughtUpToDate()
    {
        const QString folder = m_parent.filePath("cmake");
        writeFile(folder + "/harness/check.h", readFile(folder + "/harness/check.h").replace('\n', "\r\n"));
        replaceIn(folder + "/kernel.cu", "10'000, 100'000, 1'000'000, 4'000'000", "2'000, 3'001");
        const Run run = runOf({folder});
        QCOMPARE(verdictOf(run), RunVerdict::Right);
        QVERIFY(run.hasFinding(FindingId::HarnessUpdated));
        for (const SourceFile& file : harnessFiles())
            QCOMPARE(readFile(folder + '/' + file.path), file.contents);
        VERIFY_CONTAINS(describeVerdict(run), "no race or memory error at 1k, 2k, 3001.");
        VERIFY_CONTAINS(describeVerdict(run), "left out, as too large: 16M.");
        QCOMPARE(updateHarness(openProject(folder)), QList<Finding>());
    }

    void anEditedOneIsKeptAndItsUpdateOffered()
    {
        const QString folder = m_parent.filePath("make");
        const QString edited = folder + "/harness/sampling.h";
        replaceIn(edited, "maximumSamples = 200", "maximumSamples = 9");
        replaceIn(folder + "/kernel.cuh", "// Your code goes here.",
            "int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < count) out[i] = scale * x[i] + y[i];");
        const CommandResult ran = callWarpdesk({"run", folder, "--verify-only"}, {});
        VERIFY_CONTAINS(ran.output, "old harness leaves some checks out");
        VERIFY_CONTAINS(ran.messages, "does not look for a changed input");
        VERIFY_CONTAINS(readFile(edited), "maximumSamples = 9;");

        const QString diff = callWarpdesk({"upgrade", folder, "--dry-run"}, {}).output;
        VERIFY_CONTAINS(diff, "\n-    std::size_t maximumSamples = 9;\n+    std::size_t maximumSamples = 200;\n ");
        QCOMPARE(callWarpdesk({"upgrade", folder}, {}).exitCode, 0);
        for (const SourceFile& file : harnessFiles())
            QCOMPARE(readFile(folder + '/' + file.path), file.contents);
        QCOMPARE(callWarpdesk({"undo", folder}, {}).exitCode, 0);
        VERIFY_CONTAINS(readFile(edited), "maximumSamples = 9;");
    }
};

WARPDESK_TEST(CurrentCodeTest)
#include "current_code_test.moc"
