// Generated projects, built by the commands in their own README and by nothing of Warpdesk's.

#include "core/base/files.h"
#include "core/project/templates.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

QStringList readmeCommands(const QString& folder, BuildType type)
{
    const QString block = QString(readFile(folder + "/README.md")).section("```sh\n", 1).section("\n```", 0, 0);
    return QString(block).replace("release", nameOf(type)).split('\n');
}

// Each is “TEMPLATE SYSTEM TYPE”. A template that is not listed gets one case, unless it is made from a lesson.
QStringList usualCases()
{
    QStringList cases{"vector-add cmake release", "vector-add make emu-debug", "hello make debug",
        "hello cmake emu-release", "benchmark cmake emu-debug", "benchmark make profile", "driver-api cmake debug",
        "driver-api make release", "lesson-transpose make emu-release"};
    for (const Template& each : templates()) {
        const auto isOfIt = [&](const QString& name) { return name.startsWith(each.id + ' '); };
        if (!each.isExercise() && !each.id.startsWith("lesson-") && std::ranges::none_of(cases, isOfIt))
            cases << each.id + (each.kind == ProgramKind::Driver ? " make release" : " make emu-release");
    }
    return cases;
}

CommandOutput inShell(const QString& line, const QString& folder)
{
    return runPatiently({"sh", {"-c", line}, folder, {{"MAKEFLAGS", {}}}});
}

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    // WARPDESK_MATRIX=gpu or emulator tries every case of that side, and WARPDESK_TOOLKIT picks the toolkit.
    void buildsByItsReadme_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("typeName");
        const QString matrix = qEnvironmentVariable("WARPDESK_MATRIX");
        const QStringList usual = usualCases();
        for (const Template& each : templates()) {
            for (const QString system : {"cmake", "make"}) {
                for (const QString& type : allNames<BuildType>()) {
                    const bool emulated = isEmulated(parseName<BuildType>(type));
                    const QString name = QStringList{each.id, system, type}.join(' ');
                    const bool isInMatrix
                        = matrix == (emulated ? "emulator" : "gpu") && !(emulated && each.kind == ProgramKind::Driver);
                    if (matrix.isEmpty() ? usual.contains(name) : isInMatrix && !each.isExercise())
                        QTest::newRow(qPrintable(name)) << each.id << system << type;
                }
            }
        }
    }

    void buildsByItsReadme()
    {
        REQUIRE_LINUX("sh");
        QFETCH(QString, id);
        QFETCH(QString, system);
        QFETCH(QString, typeName);
        const auto type = parseName<BuildType>(typeName);
        if (!isEmulated(type))
            REQUIRE_TOOLKIT();
        QStringList options{"--template", id, "--system", system};
        if (qEnvironmentVariableIsSet("WARPDESK_TOOLKIT"))
            options << "--toolkit" << qEnvironmentVariable("WARPDESK_TOOLKIT");
        const QTemporaryDir parent;
        const QString folder = makeProject(parent, "my 项目 (1)", options);
        QStringList commands = readmeCommands(folder, type);
        const QString program = commands.takeLast();
        QString log;
        for (const QString& command : std::as_const(commands)) {
            const CommandOutput output = inShell(command, folder);
            log += output.text;
            QVERIFY2(output.result.succeeded(), qPrintable(log.right(3000)));
        }
        QVERIFY2(!log.contains("warning", Qt::CaseInsensitive), qPrintable(log));
        QVERIFY(QFileInfo(folder + '/' + program).isExecutable());
        if (system == "cmake")
            log += readFile(folder + "/build/" + typeName + "/compile_commands.json");
        if (!isEmulated(type) && (system == "make" || id != "driver-api")) {
            QCOMPARE(log.contains(" -G "), type == BuildType::Debug);
            QCOMPARE(log.contains(" -lineinfo "), type == BuildType::Profile);
            VERIFY_CONTAINS(log, qEnvironmentVariable("WARPDESK_TOOLKIT") + "/bin/nvcc");
        }
        if (!isEmulated(type) && thisMachine().gpus.isEmpty())
            QSKIP("It built, and this machine has no GPU to run it on");

        const bool isBench = findTemplate(id).kind == ProgramKind::Bench;
        const CommandOutput ran = inShell(isBench ? program + " --sizes 1,131,257 --verify-only" : program, folder);
        QVERIFY2(ran.result.succeeded(), qPrintable(ran.text));
        if (id == "hello")
            QCOMPARE(ran.text.count("Hello from thread"), 8);
        else if (id == "benchmark")
            QCOMPARE(ran.text.count(R"("verdict":"correct")"), 3 * 4 - 1); // one item is not shared among threads
        else if (isBench)
            VERIFY_CONTAINS(ran.text, R"("verdict":"correct")");
        else if (id == "vector-add" || id == "driver-api")
            VERIFY_CONTAINS(ran.text, "Correct: all 100003");
    }

    void everyOptionReachesTheCompilers_data()
    {
        QTest::addColumn<QString>("system");
        QTest::newRow("cmake") << "cmake";
        QTest::newRow("make") << "make";
    }

    void everyOptionReachesTheCompilers()
    {
        REQUIRE_TOOLKIT();
        QFETCH(QString, system);
        const QTemporaryDir parent;
        const QString folder = makeProject(parent, "test",
            {"--system", system, "--template", "hello", "--arch", "80-real,90", "--std", "20", "--rdc", "--runtime",
                "shared", "--fast-math", "--max-registers", "32", "--flags",
                R"(--include-path "none,my headers" -Xcompiler -fopenmp -DWORDS='"two words"' -Xptxas -v -Xptxas -O2 -lm)"});
        makeFolder(folder + "/my headers");
        writeFile(folder + "/my headers/mine.h", "static_assert(sizeof(WORDS) == 10 && __cplusplus >= 202002L);\n");
        writeFile(folder + "/other.cpp",
            "#include <cuda_runtime.h>\n#include <omp.h>\n#include \"mine.h\"\nint cores = _OPENMP + "
            "omp_get_max_threads();\n");
        writeFile(folder + "/other.cu", "#include \"mine.h\"\n__device__ int elsewhere() { return 1; }\n");
        replaceIn(folder + "/main.cu", "__global__ void sayHello()\n{",
            "__device__ int elsewhere();\n__global__ void sayHello()\n{ elsewhere();");

        const CommandResult built = callWarpdesk({"build", folder}, {});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        VERIFY_CONTAINS(built.messages, "for 'sm_80'");
        VERIFY_CONTAINS(built.messages, "for 'sm_90'");
        VERIFY_CONTAINS(inShell("ldd build/release/test-app", folder).text, "libcudart.so");
        const CommandResult emulated = callWarpdesk({"run", folder, "--type", "emu-release"}, {});
        QVERIFY2(emulated.exitCode == 0, qPrintable(emulated.messages));
    }

    void buildsWhereItsToolsAreGone_data() { everyOptionReachesTheCompilers_data(); }

    void buildsWhereItsToolsAreGone()
    {
        REQUIRE_TOOLKIT();
        QFETCH(QString, system);
        const QTemporaryDir parent;
        const QString folder = makeProject(parent, "handed-out", {"--system", system, "--template", "hello"});
        const QString settings = folder + (system == "cmake" ? "/settings.cmake" : "/settings.mk");
        replaceIn(settings, "/nvcc", "/gone/nvcc");
        replaceIn(settings, "/warpdesk-emucc", "/gone");
        QFile::remove(folder + "/warpdesk.json");
        const ScopedVariable path(
            "PATH", thisMachine().toolkits.first().binFolder() + ':' + qEnvironmentVariable("PATH"));
        const CommandOutput output
            = inShell(readmeCommands(folder, BuildType::Release).join(" && ") + " || true; ls build/release", folder);
        VERIFY_CONTAINS(output.text, "\nhanded-out\n");
    }

    void driverApiKeepsItsHostCompilerFromNvcc()
    {
        REQUIRE_TOOLKIT();
        const QTemporaryDir parent;
        const QString rejected = parent.filePath("g++");
        writeFile(rejected, "#!/bin/sh\ncase \"$*\" in *__CUDACC__*) exit 1 ;; esac\nexec g++ \"$@\"\n");
        QFile::setPermissions(rejected, QFile::ReadOwner | QFile::ExeOwner);
        const QString folder
            = makeProject(parent, "p", {"--template", "driver-api", "--system", "make", "--host-compiler", rejected});
        const CommandResult built = callWarpdesk({"build", folder}, {});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        VERIFY_CONTAINS(built.messages, rejected + " -std=c++17");
    }
};

WARPDESK_TEST(TemplatesTest)
#include "templates_test.moc"
