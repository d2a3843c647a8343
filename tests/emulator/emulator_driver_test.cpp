#include "core/base/files.h"
#include "driver/refusals.h"
#include "driver/rewrite.h"
#include "driver/two_passes.h"
#include "tests/emulator/compilers.h"

#include <QStringEncoder>

using namespace warpdesk;
using namespace warpdesk::test;

class EmulatorDriverTest : public QObject {
    Q_OBJECT

    static constexpr const char* printsTheAnswer = "#define LAUNCH(kernel) \\\n    kernel<<<1, 1>>>()\n"
                                                   "__global__ void k() { printf(\"%d\", ANSWER); }\n"
                                                   "int main() { LAUNCH(k); return cudaDeviceSynchronize(); }\n";

    void write(const QString& name, const QByteArray& contents) const { writeFile(m_folder->filePath(name), contents); }

    [[nodiscard]] CommandOutput compile(const QString& arguments) const
    {
        return runPatiently({emulatorCompiler(), splitWords(arguments), m_folder->path()});
    }

    // The compiler's output if that fails, or else the program's.
    [[nodiscard]] CommandOutput buildAndRun(const QString& arguments) const
    {
        const CommandOutput built = compile(arguments);
        return built.result.succeeded() ? runPatiently({m_folder->filePath("a.out"), {}, m_folder->path()}) : built;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        REQUIRE_COMPILER("g++");
        m_folder.emplace();
        write("x.cu", printsTheAnswer);
    }

    void nvccsOptionsAreTaken_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("for the GPU")
            << "x.cu -DANSWER=42 -O3 -g -G -lineinfo -std=c++14 --use_fast_math -Xptxas -v -lcudart -m64";
        QTest::newRow("for the host")
            << "-D ANSWER=42 -Xcompiler -Wall,-Wextra --std c++20 -maxrregcount=32 -rdc=true x.cu -lm";
        QTest::newRow("joined by =") << "x.cu -Xcompiler=-DANSWER=42 --default-stream per-thread -arch=native";
        QTest::newRow("the architecture") << "x.cu -gencode arch=compute_42,code=sm_42 -DANSWER=__CUDA_ARCH__/10";
        QTest::newRow("any file as CUDA") << "-x cu x.txt -DANSWER=42";
    }

    void nvccsOptionsAreTaken()
    {
        QFETCH(QString, arguments);
        write("x.txt", printsTheAnswer);
        write(
            "x.cu", QByteArray("#ifndef __CUDA_ARCH__\nconstexpr int __CUDA_ARCH__ = 0;\n#endif\n") + printsTheAnswer);
        QCOMPARE(buildAndRun(arguments).text.trimmed(), "42");
    }

    void objectsLinkLater()
    {
        write("answer.c", "int answer(void) { int class = 42; return class; }\n");
        write("main.cu",
            "extern \"C\" int answer();\n__global__ void k(int n) { printf(\"%d\", n); }\n"
            "int main() { k<<<1, 1>>>(answer()); return cudaDeviceSynchronize(); }\n");
        QVERIFY(compile("--emu-debug -c main.cu answer.c").result.succeeded());
        QCOMPARE(buildAndRun("--emu-debug main.o answer.o").text.trimmed(), "42");
    }

    void aCheckedProgramTakesObjectsOfOtherTypes()
    {
        write("fast.cu", "__device__ int two() { return 2; }\n");
        write("store.cu", "__device__ void store(int* to, int value) { *to = value; }\n");
        write("main.cu",
            "__device__ int two();\n__device__ void store(int*, int);\n__device__ int last;\n"
            "__global__ void k() { store(&last, two() * threadIdx.x); }\nint main() { k<<<1, 2>>>(); }\n");
        QVERIFY(compile("--emu-checked --emu-release -c fast.cu").result.succeeded());
        VERIFY_CONTAINS(buildAndRun("--emu-release --emu-checked main.cu store.cu fast.o").text,
            QRegularExpression(R"(store.cu:1: .*\[emu-global-race\])"));
    }

    // nvcc leaves host code unoptimised, and programs make their test data by such sums.
    void anIntThatOverflowsWraps()
    {
        write("main.cu",
            "int main() { long long sum = 0; for (int i = 0; i < 100000; ++i) sum += (i * i + 3 * i + 6) % 13;\n"
            "long long wrapped = 0; for (unsigned i = 0; i < 100000; ++i) wrapped += int(i * i + 3 * i + 6) % 13;\n"
            "printf(\"%lld\", sum - wrapped); }\n");
        QCOMPARE(buildAndRun("main.cu").text.trimmed(), "0");
    }

    void aFunctionMayHaveANameThatAssemblyUses()
    {
        write("main.cu",
            "#define PLUS_ONE(name) extern \"C\" __device__ int name(int n) { return n + 1; }\n"
            "PLUS_ONE(add) PLUS_ONE(eax) PLUS_ONE(w0) PLUS_ONE(sp) PLUS_ONE(lo12)\n"
            "__global__ void k() { auto last = w0; printf(\"%d\", last(add(eax(w0(sp(lo12(36))))))); }\n"
            "int main() { k<<<1, 1>>>(); return cudaDeviceSynchronize(); }\n");
        QCOMPARE(buildAndRun("--emu-checked main.cu").text.trimmed(), "42");
    }

    void aFileAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("source");
        const QByteArray clean = printsTheAnswer;
        QTest::newRow("bom.cu") << "\xEF\xBB\xBF" + clean;
        QTest::newRow("crlf.cu") << QByteArray(clean).replace('\n', "\r\n");
        QTest::newRow("UPPER.CU") << clean.trimmed();
        QTest::newRow("gbk.cu") << "// \xD6\xD0\xCE\xC4\n" + clean;
        QTest::newRow("向量 加法.cu") << QByteArray(clean).replace("k(", "核(").replace("(k)", "(核)");
    }

    void aFileAsPeopleSaveIt()
    {
        QFETCH(QByteArray, source);
        const QString name = QTest::currentDataTag();
        write(name, source);
        QCOMPARE(buildAndRun("--emu-checked -DANSWER=42 '" + name + "'").text.trimmed(), "42");
    }

    void whatIsUnsupportedIsRefusedByNameAndLine_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("cuFFT") << "#include <cufft.h>";
        QTest::newRow("this part of cuBLAS") << "#include \"cublas.h\"";
        QTest::newRow("this part of cuRAND") << "#include <curand_mtgp32_host.h>";
        QTest::newRow("texture and surface references, which CUDA 12 removed") << "texture<float, 2> image;";
        QTest::newRow("mipmaps") << "cudaMipmappedArray_t levels;";
        QTest::newRow("this feature of graphs") << "cudaGraphConditionalHandle condition;";
        QTest::newRow("the driver API") << "void f() { cuCtxSynchronize(); }";
        QTest::newRow("the driver API (CUdevResource)") << "void f(CUdevResource resource) { }";
        QTest::newRow("variable templates") << "template <typename T> __device__ T table[4];";
        QTest::newRow("this call to the CUDA runtime")
            << "__global__ void k() { size_t a; cudaMemGetInfo(&a, &a); } int early = (k<<<1, 1>>>(), 0);";
        QTest::newRow("calling a __device__ function") << "int early = (__syncthreads(), 0);";
    }

    void whatIsUnsupportedIsRefusedByNameAndLine()
    {
        QFETCH(QString, code);
        write("x.cu", "#include <cstdio>\n\n" + code.toUtf8() + "\nint main() { }\n");
        const CommandOutput output = buildAndRun("x.cu");
        QCOMPARE(output.result.exitCode, 1);
        VERIFY_CONTAINS(output.text,
            QRegularExpression("x.cu:3: (error: )?the CPU emulator does not support "
                + QRegularExpression::escape(QTest::currentDataTag())));
    }

    void refusalsDoNotDependOnTheCompilersWords_data()
    {
        QTest::addColumn<QString>("family");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("refused");
        const QList<std::tuple<const char*, QByteArray, QString>> cases{
            {"a parameter", "void f(CUcontext context) { }", "CUcontext"},
            {"an attribute", "__global__ void __cluster_dims__(2, 1, 1) k() { }", "__cluster_dims__"},
            {"in a template", "template <typename T> void f(T t) { cuMemFree(t); }\nvoid g() { f(1); }", "cuMemFree"},
            {"a supported call", "void f() { cudaGraphLaunch(); }", ""},
            {"an own function", "void cuMemo(int) { }\nvoid f() { cuMemo(); }", ""},
            {"an own array", "void f(int n) { static int cudaArrayA[n]; }", ""},
            {"a warning", "static void cuMemo() { }\nint n = missing;", ""},
            {"an earlier mistake", "int n = missing;\nvoid f() { cuCtxSynchronize(); }", ""}};
        for (const char* family : {"g++", "clang++"})
            for (const auto& [name, code, refused] : cases)
                QTest::addRow("%s, %s", family, name) << family << code << refused;
    }

    void refusalsDoNotDependOnTheCompilersWords()
    {
        QFETCH(QString, family);
        QFETCH(QByteArray, code);
        QFETCH(QString, refused);
        REQUIRE_COMPILER(family);
        write("german",
            "#!/bin/sh\n" + joinForShell({findCompiler(family)}).toUtf8()
                + " \"$@\" 2>said.$$\nstatus=$?\nsed 's/error:/Fehler:/; s/declared/deklariert/; s/ name/ Name/; "
                  "s/no matching/keine passende/' said.$$ >&2\nexit $status\n");
        QFile::setPermissions(m_folder->filePath("german"), QFile::ReadOwner | QFile::ExeOwner);
        write("x.cu", code + '\n');
        const QString said = compile("-ccbin ./german -Xcompiler -Wall -c x.cu").text;
        VERIFY_CONTAINS(said,
            QRegularExpression(
                refused.isEmpty() ? "Fehler:" : "x.cu:1: error: the CPU emulator does not support .*" + refused));
    }

    void theRuntimeInCIsRefused()
    {
        write("x.c", "#include <stdio.h>\n#include <cuda_runtime.h>\n");
        VERIFY_CONTAINS(compile("-c x.c").text, "x.c:2: error: the CPU emulator does not support CUDA's headers");
    }

    void errorsNameTheUsersLine_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("missing") << "__global__ void bad() { missing = 1; }";
        QTest::newRow("too many arguments") << "void f() { k<<<1, 1>>>(1, 2); }";
        QTest::newRow("takes blocks and threads") << "void f() { k<<<1>>>(); }";
        QTest::newRow("a launch is written") << "void f() { k<<<1, 1>>(); }";
        QTest::newRow("initial value") << "__global__ void bad() { __shared__ int n = 0; }";
        QTest::newRow("48 KiB") << "__global__ void bad() { __shared__ int n[20000]; }";
        QTest::newRow("nested more than") << "int n = " + QString(100'000, '(') + ';';
    }

    void errorsNameTheUsersLine()
    {
        QFETCH(QString, code);
        write("x.cu",
            "__global__ void k() { __shared__ int\nn; }\nvoid g() { k<<<1,\n1>>>(); }\n" + code.toUtf8() + '\n');
        const CommandOutput output = compile("--emu-debug -c x.cu");
        QCOMPARE(output.result.exitCode, 1);
        VERIFY_CONTAINS(output.text, QRegularExpression(QString("x.cu:5:.*error: .*") + QTest::currentDataTag()));
    }

    // The compiler is the one to say what is wrong with these.
    void oddTextIsPassedOn_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rewritten");
        QTest::newRow("bounds with no brackets") << "void f(__launch_bounds__);"
                                                 << "void f( ;";
        QTest::newRow("a launch after the first bracket") << "(a) ><<<1,1>>>()"
                                                          << "(a) (::warpdesk_emu::Launch(1,1), >())";
        QTest::newRow("a launch of a member of nothing") << ".k<<<1,1>>>() x"
                                                         << "(::warpdesk_emu::Launch(1,1), .k()) x";
    }

    void oddTextIsPassedOn()
    {
        QFETCH(QString, text);
        QFETCH(QString, rewritten);
        const emucc::Source pass(text.toStdString());
        emucc::Source merged(emucc::mergePasses(pass, pass));
        const QString result = QString::fromStdString(emucc::rewrite(merged, emucc::BuildType::Release).text);
        QCOMPARE(result.section('\n', 2).simplified(), rewritten);
    }

    void lineNumbersDoNotOverflow()
    {
        const emucc::Source source("# 2147483647 \"x.cu\"\n\nint n;");
        QCOMPARE(source[0].line, 1'000'000'001);
    }

    void aLibraryIsRefusedHoweverLongItsHeadersName()
    {
        const emucc::Source source("#include <cublas" + std::string(5000, 's') + ">\n");
        QVERIFY_THROWS_EXCEPTION(emucc::SourceError, emucc::refuseLibraries(source));
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "no file";
        QTest::newRow("y.cu") << "cannot read the file y.cu";
        QTest::newRow("x.cu --frobnicate") << "unknown option --frobnicate";
        QTest::newRow("x.cu -o") << "-o needs a value";
        QTest::newRow("x.cu -o ./x.cu") << "would overwrite x.cu";
        QTest::newRow("x.cu -ptx") << "cannot do -ptx";
        QTest::newRow("wide.cu") << "UTF-16";
    }

    void badUsageNamesItsCause()
    {
        QFETCH(QString, cause);
        write("wide.cu", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"int main() { }"));
        const CommandOutput output = compile(QTest::currentDataTag());
        QCOMPARE(output.result.exitCode, 2);
        VERIFY_CONTAINS(output.text, cause);
        QCOMPARE(readFile(m_folder->filePath("x.cu")), printsTheAnswer);
    }

    // As on a GPU, the program goes on, and every later call fails.
    void aFailedKernelSetsTheRuntimesError_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("cudaErrorAssert") << "assert(threadIdx.x != 3);";
        QTest::newRow("cudaErrorIllegalAddress") << "*pointer = 1;";
        QTest::newRow("cudaErrorLaunchFailure") << "__trap();";
    }

    void aFailedKernelSetsTheRuntimesError()
    {
        QFETCH(QString, code);
        write("x.cu",
            "__global__ void k(int* pointer) { __syncthreads(); " + code.toUtf8() + " }\n"
                + "int main() { k<<<64, 8>>>(nullptr); cudaDeviceSynchronize(); puts(cudaGetErrorName(cudaFree(0))); "
                  "}\n");
        const CommandOutput output = buildAndRun("x.cu");
        QVERIFY2(output.result.succeeded(), qPrintable(output.text));
        VERIFY_CONTAINS(output.text, QTest::currentDataTag());
    }

    void aWaitThatCannotEndIsReported()
    {
        write("x.cu",
            "__device__ int lock = 1;\n__global__ void k() { while (atomicCAS(&lock, 0, 1) != 0) { } }\n"
            "int main() { k<<<4, 4>>>(); }\n");
        const CommandOutput output = buildAndRun("x.cu");
        QCOMPARE(output.result.exitCode, 1);
        VERIFY_CONTAINS(output.text, QRegularExpression(R"(x.cu:2: .*\[emu-endless-wait\])"));
    }
};

WARPDESK_TEST(EmulatorDriverTest)
#include "emulator_driver_test.moc"
