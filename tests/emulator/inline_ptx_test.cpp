#include "core/base/files.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

class InlinePtxTest : public QObject {
    Q_OBJECT

    // The compiler's output if that fails, or else the program's. The code defines a kernel k, and begins on line 2.
    [[nodiscard]] CommandOutput buildAndRun(const QString& code, const QString& arguments) const
    {
        const QString text = "#define FENCE asm volatile(\"wgmma.fence.sync.aligned;\")\n" + code
            + "\nint main() { k<<<1, 4>>>(); return cudaDeviceSynchronize(); }\n";
        writeFile(m_folder.filePath("x.cu"), text.toUtf8());
        const CommandOutput built
            = runPatiently({emulatorCompiler(), splitWords("x.cu " + arguments), m_folder.path()});
        return built.result.succeeded() ? runPatiently({m_folder.filePath("a.out"), {}, m_folder.path()}) : built;
    }

    QTemporaryDir m_folder;

private slots:
    void init() { REQUIRE_COMPILER("g++"); }

    void whatCannotRunIsNamed_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* code, const char* arguments, const char* message) {
            QTest::newRow(name) << QString(code) << QString(arguments) << QString(message);
        };
        row("an instruction", "__global__ void k() { FENCE; }", "--emu-release",
            "x.cu:2: error: the CPU emulator does not support the PTX instruction wgmma.fence.sync.aligned");
        row("in a template", "template <int> __device__ void f() { FENCE; }\n__global__ void k() { f<1>(); }",
            "--emu-checked", "x.cu:2: error: the CPU emulator does not support the PTX instruction wgmma");
        row("a modifier", "__global__ void k() { int x; asm(\"prmt.b32.f4e %0, 1, 2, 3;\" : \"=r\"(x)); }",
            "--emu-debug", "x.cu:2: error: the CPU emulator does not support the PTX instruction prmt.b32.f4e");
        row("a register", "__global__ void k() { int x; asm volatile(\"mov.u32 %0, %%pm0;\" : \"=r\"(x)); }",
            "--emu-debug", "x.cu:2: error: the CPU emulator does not support the PTX operand %pm0");
        row("no semicolon", "__global__ void k() { asm(\"bar.sync 0\"); }", "--emu-debug",
            "which it cannot read at its end (bar.sync)");
        row("an older card", "__global__ void k() { asm(\"cp.async.wait_all;\"); }", "-arch=sm_75",
            "x.cu:2: error: the PTX instruction cp.async.wait_all needs -arch=sm_80 or later");
        row("the wrong constraint", "__global__ void k() { float x; asm(\"mov.b32 %0, 1;\" : \"=r\"(x)); }",
            "--emu-debug", "the type of asm operand %0 does not match its constraint");
        row("exit in a function", "__device__ void f() { asm(\"exit;\"); }\n__global__ void k() { f(); }",
            "--emu-debug", "x.cu:2: error: the CPU emulator does not support the PTX instruction exit");
    }

    void whatCannotRunIsNamed()
    {
        QFETCH(QString, code);
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const CommandOutput output = buildAndRun(code, arguments);
        QVERIFY(!output.result.succeeded());
        VERIFY_CONTAINS(output.text, message);
    }

    void whatIsNeverCompiledDoesNoHarm()
    {
        const QString code = "template <int> __device__ void neverInstantiated() { FENCE; }\n"
                             "inline __device__ void unusedInline() { FENCE; }\n"
                             "static __device__ void unusedStatic() { FENCE; }\n"
                             "namespace { __device__ void unusedPrivate() { unusedStatic(); } }\n"
                             "void onTheHost() { asm volatile(\"nop\"); }\n"
                             "__global__ void k() { if constexpr (sizeof(int) == 1) FENCE; printf(\"ran\"); }";
        for (const char* type : {"--emu-release", "--emu-checked", "--emu-debug"})
            QCOMPARE(buildAndRun(code, type).text.trimmed(), "ranranranran");
    }

    void exitEndsOneThread()
    {
        const QString code = "__global__ void k() { if (threadIdx.x < 3) { asm(\"{ .reg .pred p; setp.ne.u32 p, %0, 1;"
                             " @p exit; }\" :: \"r\"(threadIdx.x)); } __syncthreads(); printf(\"%u\", threadIdx.x); }";
        QCOMPARE(buildAndRun(code, "--emu-release").text.trimmed(), "13");
    }
};

WARPDESK_TEST(InlinePtxTest)
#include "inline_ptx_test.moc"
