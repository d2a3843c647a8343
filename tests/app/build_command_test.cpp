#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/workspace/build_setup.h"
#include "tests/support/described_system.h"
#include "tests/support/support.h"

#include <QStandardPaths>

using namespace warpdesk;
using namespace warpdesk::test;

class BuildCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* printsTwiceTheValue = R"(#include <cstdio>
#include "value.h"
__global__ void twice(int* result) { *result = 2 * VALUE; }
int main()
{
    int* onGpu = nullptr;
    int result = 0;
    cudaMalloc(&onGpu, sizeof result);
    twice<<<1, 1>>>(onGpu);
    cudaMemcpy(&result, onGpu, sizeof result, cudaMemcpyDeviceToHost);
    std::printf("%d", result);
}
)";

    [[nodiscard]] QString path(const QString& name) const { return m_folder + '/' + name; }

    void write(const QString& name, const QByteArray& contents) const
    {
        QVERIFY(QDir().mkpath(QFileInfo(path(name)).path()));
        writeFile(path(name), contents);
    }

    [[nodiscard]] CommandResult build(const QString& arguments) const
    {
        return callWarpdesk(splitWords("build " + arguments), m_folder);
    }

    [[nodiscard]] QString outputOf(const QString& program) const
    {
        return runPatiently({path(program)}).text.trimmed();
    }

    static QString firstFinding(const CommandResult& result)
    {
        return json::parseObject(result.output).value("findings")[0]["id"].toString();
    }

    // A folder for PATH with a compiler's tools and nothing else.
    [[nodiscard]] QString toolsWithoutNvcc() const
    {
        QDir().mkpath(path("tools"));
        for (const QString tool : {"g++", "clang++", "as", "ld", "objcopy", "nm", "addr2line"})
            if (const QString found = QStandardPaths::findExecutable(tool); !found.isEmpty())
                QFile::link(found, path("tools/" + tool));
        return path("tools");
    }

    static void addCompilers()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("emulator") << "emu-debug";
        QTest::newRow("nvcc") << "release";
    }

    std::optional<QTemporaryDir> m_root;
    QString m_folder;

private slots:
    void init()
    {
        const QString type = QTest::currentDataTag();
        if (type == "nvcc" || type == "release" || type == "profile" || type == "debug")
            REQUIRE_TOOLKIT();
        if (thisMachine().hostCompilers.isEmpty())
            QSKIP("This machine has no C++ compiler");
        m_folder = m_root.emplace().path();
        write("x.cu", printsTwiceTheValue);
        write("value.h", "#define VALUE 21\n");
    }

    void everyTypeBuilds_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::newRow("release") << "-O3";
        QTest::newRow("profile") << "-lineinfo";
        QTest::newRow("debug") << "-G";
        QTest::newRow("emu-release") << "--emu-release";
        QTest::newRow("emu-debug") << "--emu-debug";
    }

    void everyTypeBuilds()
    {
        REQUIRE_EMULATOR_COMPILER();
        QFETCH(QString, flag);
        const QString type = QTest::currentDataTag();
        const CommandResult result = build("x.cu --json --type " + type);
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        const QJsonObject document = json::parseObject(result.output);
        QCOMPARE(document["program"].toString(), "x");
        VERIFY_CONTAINS(document["commands"][0].toString(), flag);
        VERIFY_CONTAINS(result.messages, " x.cu -o x\n");
        QVERIFY(QFileInfo(path("x")).isExecutable());
        if (type.startsWith("emu") || !thisMachine().gpus.isEmpty())
            QCOMPARE(outputOf("x"), "42");
    }

    void theEmulatorNeedsNeitherToolkitNorDriver()
    {
        REQUIRE_EMULATOR_COMPILER();
        const ScopedVariable searchPath("PATH", toolsWithoutNvcc());
        const FakeDriver neverAnswers("hang");
        write("include/value.h", "#define VALUE (OFFSET + other())\n__device__ int other();\n");
        write("src/main.cu", printsTwiceTheValue);
        write("src/other.cu", "__device__ int other() { return 1; }\n");
        const CommandResult result
            = build("src/main.cu src/other.cu --type emu-debug --flags '-Iinclude -DOFFSET=4' -o y");
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        QCOMPARE(outputOf("y"), "10");
    }

    void withNoToolkitTheTypeIsEmuDebugUnlessOneWasNamed()
    {
        REQUIRE_EMULATOR_COMPILER();
        const BuildSetup byDefault = setUpBuild(DescribedSystem(), {}, TypeChoice::Default);
        QCOMPARE(byDefault.profile, Profile::ofType(BuildType::EmuDebug));
        QCOMPARE(idsOf(byDefault.findings), QStringList{"built-for-emulator"});
        const BuildSetup named = setUpBuild(DescribedSystem(), {}, TypeChoice::Explicit);
        QVERIFY(!named.hasCompiler());
        VERIFY_CONTAINS(findingsAsText(named.findings), "Problem: nvcc, the CUDA compiler, was not found.");
    }

    void aMissingCompilerIsNamed()
    {
        REQUIRE_EMULATOR_COMPILER();
        const ScopedVariable searchPath("PATH", m_folder);
        const ScopedVariable home("HOME", m_folder); // where conda lists its environments
        const CommandResult result = build("x.cu --type emu-release --json");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(firstFinding(result), "emu-no-compiler");
    }

    void aSharedArrayOfUnknownSizeIsExplained()
    {
        REQUIRE_EMULATOR_COMPILER();
        write("tile.cu", "__global__ void k(int n)\n{\n    __shared__ int tile[n];\n}\n");
        const CommandResult result = build("tile.cu --type emu-debug --json");
        QCOMPARE(firstFinding(result), "emu-shared-size-not-constant");
        VERIFY_CONTAINS(result.messages, "Problem: tile.cu:3:");
    }

    void whatTheEmulatorLacksIsNamedWithItsLine()
    {
        REQUIRE_EMULATOR_COMPILER();
        write("ptx.cu",
            "__global__ void k()\n{\n    asm(\"wgmma.fence.sync.aligned;\");\n}\nint main() { k<<<1, 1>>>(); }\n");
        const CommandResult result = build("ptx.cu --type emu-debug --json");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(firstFinding(result), "emu-unsupported");
        VERIFY_CONTAINS(result.messages, "Problem: ptx.cu:3:");
    }

    void theEmulatorIsTheCardThatIsNamed()
    {
        REQUIRE_EMULATOR_COMPILER();
        write("sum.cu", "__global__ void k(int* n) { *n = __reduce_add_sync(~0U, 1); }\nint main() { }\n");
        QCOMPARE(build("sum.cu --type emu-release --arch 75,86").exitCode, 0);
        for (const char* command : {"build", "run"}) {
            const CommandResult result
                = callWarpdesk({command, "sum.cu", "--type", "emu-release", "--arch", "75"}, m_folder);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.messages, "sum.cu:1");
            QVERIFY(!result.messages.contains("means nothing"));
        }
    }

    void pathsStayText_data() { addCompilers(); }

    void pathsStayText()
    {
        REQUIRE_EMULATOR_COMPILER();
        QFETCH(QString, type);
        m_folder += "/a b,$HOME `touch ran` $(touch ran) 图";
        const QString name = "-ü, $x 图";
        write(name + ".cu", printsTwiceTheValue);
        write("value.h", "#define VALUE 21\n");
        const CommandResult result = callWarpdesk({"build", "--type", type, "--", name + ".cu"}, m_folder);
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        QCOMPARE(QDir(m_folder).entryList(QDir::Files | QDir::Hidden), (QStringList{name, name + ".cu", "value.h"}));
        if (type.startsWith("emu"))
            QCOMPARE(outputOf(name), "42");
    }

    void aSuffixMayBeInCapitals_data() { addCompilers(); }

    void aSuffixMayBeInCapitals()
    {
        REQUIRE_EMULATOR_COMPILER();
        QFETCH(QString, type);
        write("ADD.CU", printsTwiceTheValue);
        const CommandResult result = build("ADD.CU --type " + type);
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        QVERIFY(QFileInfo(path("ADD")).isExecutable());
    }

    void aFailedBuildNamesTheUsersLineAndKeepsTheOldProgram_data() { addCompilers(); }

    void aFailedBuildNamesTheUsersLineAndKeepsTheOldProgram()
    {
        REQUIRE_EMULATOR_COMPILER();
        QFETCH(QString, type);
        write("$图, 1/bad.cu", "int main()\n{\n    return undeclared;\n}\n");
        const QByteArray old = readFile(probeProgram());
        write("old", old);
        const CommandResult result = build("'$图, 1/bad.cu' -o old --json --type " + type);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(firstFinding(result), "build-failed");
        VERIFY_CONTAINS(result.messages, QRegularExpression(R"(\n\$图, 1/bad.cu[:(]3\b)"));
        QVERIFY2(!result.messages.contains("source0"), qPrintable(result.messages));
        QCOMPARE(readFile(path("old")), old);
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "FILE is missing";
        QTest::newRow("y.cu") << "no file y.cu";
        QTest::newRow(".") << "has no CMakeLists.txt";
        QTest::newRow("value.h") << "must end in .cu";
        QTest::newRow("x.cu ./x.cu") << "named twice";
        QTest::newRow("x.cu -o ./x.cu") << "names a source file";
        QTest::newRow("x.cu -o value.h") << "names a source file";
        QTest::newRow("x.cu -o link") << "names a source file";
        QTest::newRow("x.cu -o Makefile") << "or a build file";
        QTest::newRow("x.cu -o script.exe") << "is not a built program";
        QTest::newRow("script.exe.cu") << "is not a built program";
        QTest::newRow("x.cu -o .") << "not an ordinary file";
        QTest::newRow("x.cu -o no/such/x") << "Cannot write no/such/x";
        QTest::newRow("x.cu --type emu") << "emu-release, emu-checked, emu-debug";
    }

    void badUsageNamesItsCause()
    {
        QFETCH(QString, cause);
        QVERIFY(QFile::link(path("x.cu"), path("link")));
        write("script.exe", "#!/bin/sh\n");
        write("script.exe.cu", {});
        const CommandResult result = build(QTest::currentDataTag());
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.messages, cause);
        QCOMPARE(readFile(path("x.cu")), printsTwiceTheValue);
    }
};

WARPDESK_TEST(BuildCommandTest)
#include "build_command_test.moc"
