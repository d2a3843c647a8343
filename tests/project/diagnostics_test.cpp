#include "core/base/files.h"
#include "core/build/diagnostics.h"
#include "core/project/kernel_report.h"
#include "core/project/project_tools.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

QString listed(const QList<Diagnostic>& diagnostics)
{
    QStringList lines;
    for (const Diagnostic& each : diagnostics)
        lines << QStringList{nameOf(each.severity), each.file, QString::number(each.line), each.message}.join('|');
    return lines.join('\n');
}

} // namespace

class DiagnosticsTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachToolsForm_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& log, const QString& expected) {
            QTest::newRow(name) << log << expected;
        };
        row("nvcc", "/my 项目 (1)/k.cu(9): error: identifier \"c\" is undefined\n    c[i];\n    ^\n",
            "blocker|/my 项目 (1)/k.cu|9|identifier \"c\" is undefined");
        row("nvcc twice", "k.cu(3): warning #177-D: unused\r\nk.cu(3): warning #177-D: unused\r\n",
            "warning|k.cu|3|unused");
        row("gcc",
            "In file included from a.cpp:1:\n\x1b[01ma.h:7:3:\x1b[m \x1b[31mfatal error: \x1b[mb.h: No such "
            "file\na.h:2:1: note: here\n",
            "blocker|a.h|7|b.h: No such file");
        row("msvc", "1>C:\\p\\main.cpp(12,5): error C2065: 'x': undeclared identifier",
            "blocker|C:\\p\\main.cpp|12|'x': undeclared identifier");
        row("cmake", "CMake Error at CMakeLists.txt:4 (projet):\n  Unknown CMake command \"projet\".\n",
            "blocker|CMakeLists.txt|4|Unknown CMake command \"projet\".");
        row("make", "Makefile:12: *** missing separator.  Stop.\nmake: *** [Makefile:3: x.o] Error 1",
            "blocker|Makefile|12|missing separator.  Stop.");
        row("linker", "main.cpp:(.text+0x1d): undefined reference to `f()'\ncollect2: error: ld returned 1",
            "blocker||0|undefined reference to `f()'");
        row("ptxas", "ptxas error   : Entry function 'k' uses too much shared data",
            "blocker||0|Entry function 'k' uses too much shared data");
        row("assert", "k.cu:5: void k(): block: [0,0,0], thread: [3,0,0] Assertion `i < 3` failed.",
            "blocker|k.cu|5|Assertion `i < 3` failed");
        row("none", "[ 50%] Building CUDA object\nptxas info    : Used 12 registers\nTime 12:30: error rate 0", "");
    }

    void readsEachToolsForm()
    {
        QFETCH(QString, log);
        QTEST(listed(parseDiagnostics(log)), "expected");
    }

    // The logs are compute-sanitizer 13.0's own, from an H100.
    void readsTheSanitizer_data()
    {
        QTest::addColumn<QList<int>>("lines");
        QTest::addColumn<QString>("words");
        QTest::newRow("memcheck") << QList{3} << "Invalid __global__ write of size 4 bytes by thread (63,0,0)";
        QTest::newRow("racecheck") << QList{8, 9} << "Race reported";
        QTest::newRow("initcheck") << QList{13} << "Uninitialized __global__ memory read";
        QTest::newRow("synccheck") << QList{18} << "Barrier error";
    }

    void readsTheSanitizer()
    {
        QFETCH(QString, words);
        const QList<Diagnostic> found
            = parseSanitizerLog(sample(QString("sanitizer/%1.log").arg(QTest::currentDataTag())),
                [](const QString& file) { return file == "faults.cu"; });
        QList<int> lines;
        for (const Diagnostic& each : found) {
            QVERIFY(each.file.endsWith("faults.cu"));
            VERIFY_CONTAINS(each.message, words);
            lines << each.line;
        }
        QTEST(lines, "lines");
    }

    void anySanitizerErrorCounts()
    {
        const auto parse
            = [](const QString& log) { return listed(parseSanitizerLog(log, [](const QString&) { return true; })); };
        QCOMPARE(parse("========= COMPUTE-SANITIZER\n========= Target application returned an error\n========= ERROR "
                       "SUMMARY: 0 errors\n"),
            "");
        QCOMPARE(parse("========= Error: Device not supported.\n========= \n========= ERROR SUMMARY: 1 error\n"),
            "blocker||0|Device not supported");
    }

    void findsAFileByTheSanitizersNameForIt()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("第一_k.cu"), {});
        QCOMPARE(QFileInfo(openProject(folder.filePath("第一_k.cu")).locate("200_k.cu")).fileName(), "第一_k.cu");
    }

    void aFailedLaunchComesBeforeWhatItCauses()
    {
        const Finding launch = makeFinding(FindingId::EmuLaunchFailed, {"k.cu:5"});
        QCOMPARE(withFindings({{Severity::Blocker, "unwritten", "k.cu", 7}}, {launch}).first().line, 5);
    }

    void marksBothEndsOfARace()
    {
        const Finding race = makeFinding(
            FindingId::EmuSharedRace, {"k.cu:4", "(0,0,0)", "(1,0,0)", "k.cu:3", "(0,0,0)", "(2,0,0)", "k.cu:2"});
        const QList<Diagnostic> found = withFindings({}, {makeFinding(FindingId::RanOnEmulator), race});
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].line, 4);
        QCOMPARE(found[1].line, 3);
        QVERIFY(found[0].message.startsWith("thread (1,0,0)"));
    }

    void reportsEachKernel()
    {
        REQUIRE_TOOLKIT();
        const QTemporaryDir folder;
        const QString path = folder.filePath("a $b, c.cu");
        writeFile(path,
            R"(extern "C" __global__ void f(float* p) { __shared__ float s[256]; s[threadIdx.x] = *p; __syncthreads(); *p = s[7]; }
            template <int n> __global__ void crowded(float* p) {
                float kept[n];
                for (int i = 0; i < n; ++i) kept[i] = p[i];
                __syncthreads();
                for (int i = 0; i < n; ++i) p[i + n] *= kept[n - 1 - i];
            }
            template __global__ void crowded<64>(float*);)");
        Profiles profiles;
        profiles.gpu.targets = parseTargets("75,80,90");
        profiles.gpu.registerCap = 32;
        const Profile profile = chooseTools(profiles, ProgramKind::Program, thisMachine()).resolved.gpu;
        const KernelReport report = inspectKernels(path, folder.path(), profile, ComputeCapability{8, 6});
        QCOMPARE(report.architecture.toString(), "80");
        QCOMPARE(report.kernels.size(), 2);
        const KernelFacts& plain = report.kernels[0];
        const KernelFacts& crowded = report.kernels[1];
        QCOMPARE(plain.name, "f");
        QCOMPARE(plain.sharedBytes, 1024);
        QCOMPARE(plain.spillStoreBytes, 0);
        QCOMPARE(plain.ptx.count(".entry"), 1);
        VERIFY_CONTAINS(plain.ptx, "st.shared");
        QCOMPARE(crowded.name, "void crowded<64>(float*)");
        QCOMPARE(crowded.registers, 32);
        QCOMPARE(crowded.sharedBytes, 0);
        QVERIFY(crowded.spillStoreBytes > 0 && crowded.spillLoadBytes > 0);
        if (findToolkitProgram(profile.nvcc, "nvdisasm").isEmpty()) {
            QCOMPARE(idsOf(report.findings), QStringList{"disassembler-missing"});
        } else {
            QVERIFY2(plain.sass.contains("STS") && !plain.sass.contains("STL"), qPrintable(plain.sass));
            VERIFY_CONTAINS(crowded.sass, "STL");
        }
    }
};

WARPDESK_TEST(DiagnosticsTest)
#include "diagnostics_test.moc"
