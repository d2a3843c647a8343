#include "core/base/files.h"
#include "driver/barrier_splitting.h"
#include "driver/rewrite.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// A kernel that is not split still runs right, so only these tests notice when one stops being split.
class BarrierSplittingTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandOutput build(const QByteArray& code, const QStringList& options = {}) const
    {
        writeFile(m_folder.filePath("x.cu"), code);
        return runPatiently({emulatorCompiler(), QStringList{"--emu-release", "x.cu"} + options, m_folder.path()});
    }

    [[nodiscard]] CommandOutput run() const { return runPatiently({m_folder.filePath("a.out"), {}, m_folder.path()}); }

    QTemporaryDir m_folder;

private slots:
    void onlyWhatKeepsItsMeaningIsSplit_data()
    {
        QTest::addColumn<bool>("isSplit");
        for (const char* body : {"int a = 1, b[2]; __syncthreads();", "for (int i = 0; i < n; ++i) __syncthreads();",
                 "float (*rows)[4] = nullptr; if (n) { } else __syncthreads();", "do __syncthreads(); while (--n);",
                 "auto block = cg::this_thread_block(); block.sync();", "auto f = [&] { return n; }; __syncthreads();",
                 "__syncthreads(); int& r = n;"})
            QTest::newRow(body) << true;
        for (const char* body :
            {"int a = n;", "int& r = n; __syncthreads();", "again: __syncthreads(); goto again;",
                "auto f = [=] { return n; }; __syncthreads();", "auto [a, b] = pair(); __syncthreads();",
                "int a = 0; __syncthreads(); decltype(a) b = a;", "union { int a; float b; }; __syncthreads();",
                "auto f = [&] { }; auto g = f; __syncthreads();", "alignas(64) int a; __syncthreads();",
                "auto v = [&] { return n; }() * int{2}; __syncthreads();", "auto f = [&] { }; use(f); __syncthreads();",
                "std::initializer_list<int> l = {n}; __syncthreads();", "void* p = alloca(n); __syncthreads();",
                "switch (n) { case 0: __syncthreads(); }", "for (int i : all) __syncthreads();",
                "auto tile = cg::tiled_partition<32>(cg::this_thread_block()); tile.sync();"})
            QTest::newRow(body) << false;
    }

    void onlyWhatKeepsItsMeaningIsSplit()
    {
        QFETCH(bool, isSplit);
        emucc::Source source(std::string("__global__ void k(int n) { ") + QTest::currentDataTag() + " }\n");
        const std::string rewritten = emucc::rewrite(source, emucc::BuildType::Release).text;
        QCOMPARE(emucc::splitAtBarriers(rewritten, emucc::Compiler::Gcc).has_value(), isSplit);
    }

    void aSplitKernelCompilesWithoutAWarning_data()
    {
        QTest::addColumn<QString>("family");
        for (const char* family : {"g++", "clang++"})
            QTest::newRow(family) << family;
    }

    void aSplitKernelCompilesWithoutAWarning()
    {
        QFETCH(QString, family);
        REQUIRE_COMPILER(family);
        const CommandOutput built = build(readFile(emulatorSource("programs/barrier_shapes.cu")),
            {"-Wall", "-Wextra", "-ccbin", findCompiler(family)});
        QCOMPARE(built.text.trimmed(), "");
        QVERIFY(readFile(m_folder.filePath("a.out")).contains("countedFrame")); // only a split kernel has frames
    }

    void aVariableThatCannotBeKeptLeavesItsFileUnsplit()
    {
        REQUIRE_COMPILER("g++");
        QCOMPARE(build("struct Last { int& n; __device__ ~Last() { printf(\"%d\", n); } };\n"
                       "__global__ void k() { __shared__ int n; Last last{n}; if (threadIdx.x == 1) n = 4;\n"
                       "__syncthreads(); }\nint main() { k<<<1, 2>>>(); return cudaDeviceSynchronize(); }\n")
                     .text.trimmed(),
            "");
        QCOMPARE(run().text.trimmed(), "44");
    }

    void whatIsPointedToLivesOn_data()
    {
        QTest::addColumn<QString>("family");
        QTest::addColumn<QByteArray>("before");
        for (const char* family : {"g++", "clang++"})
            for (const char* before : {"const int own = first + threadIdx.x; View view(own);",
                     "const int one = 1, two = 2; View view(threadIdx.x == 0 ? one : two);",
                     "constexpr int one = 1, two = 2; View view(threadIdx.x == 0 ? one : two);",
                     "Held view{first + int(threadIdx.x)};"})
                QTest::addRow("%s: %s", family, before) << family << QByteArray(before);
    }

    void whatIsPointedToLivesOn()
    {
        QFETCH(QString, family);
        QFETCH(QByteArray, before);
        REQUIRE_COMPILER(family);
        const CommandOutput built = build("struct View { const int* p; __device__ View(const int& n) : p(&n) { }\n"
                                          "__device__ int get() { return *p; } };\n"
                                          "struct Held { const int& n; __device__ int get() { return n; } };\n"
                                          "__global__ void k(int first) { "
                + before
                + " __syncthreads(); printf(\"%d\", view.get()); }\n"
                  "int main() { k<<<1, 2>>>(1); return cudaDeviceSynchronize(); }\n",
            {"-ccbin", findCompiler(family)});
        QCOMPARE(built.text.trimmed(), "");
        QCOMPARE(run().text.trimmed(), "12");
    }

    void aKernelMayRunBeforeMain()
    {
        REQUIRE_COMPILER("g++");
        QCOMPARE(build("__global__ void k() { int own = threadIdx.x; __syncthreads(); printf(\"%d\", own); }\n"
                       "int early = (k<<<1, 3>>>(), cudaDeviceSynchronize());\nint main() { return early; }\n")
                     .text.trimmed(),
            "");
        QCOMPARE(run().text.trimmed(), "012");
    }

    void aBarrierInAFunctionIsNotPairedWithASplitOne()
    {
        REQUIRE_COMPILER("g++");
        QVERIFY(build("__device__ void wait() { __syncthreads(); }\n"
                      "__global__ void k() { if (threadIdx.x < 32) __syncthreads(); else wait(); }\n"
                      "int main() { k<<<1, 64>>>(); }\n")
                    .result.succeeded());
        const CommandOutput ran = run();
        QCOMPARE(ran.result.exitCode, 1);
        VERIFY_CONTAINS(ran.text, "different barriers");
    }
};

WARPDESK_TEST(BarrierSplittingTest)
#include "barrier_splitting_test.moc"
