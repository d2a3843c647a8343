#include "core/base/files.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The emulator behaves as nvcc does, and as the card that -arch names.
class NvccRulesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandOutput compile(const QString& code, const QString& arguments) const
    {
        writeFile(m_folder->filePath("x.cu"), code.toUtf8() + '\n');
        return runPatiently({emulatorCompiler(), splitWords("x.cu " + arguments), m_folder->path()});
    }

    [[nodiscard]] QString run() const
    {
        return runPatiently({m_folder->filePath("a.out"), {}, m_folder->path()}).text.trimmed();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        REQUIRE_COMPILER("g++");
        m_folder.emplace();
    }

    // nvcc 13.0 rejects each of these.
    void mistakesAreRejected_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("a host function") << ""
                                         << "int one() { return 1; }\n__global__ void k(int* p) { *p = one(); }"
                                         << "calling a __host__ function(\"one\")";
        QTest::newRow("in a launched template") << ""
                                                << "int one() { return 1; }\ntemplate <typename T> __global__ void "
                                                   "k(T* p) { *p = one(); } void f(int* p) { k<<<1, 1>>>(p); }"
                                                << "calling a __host__ function(\"one\")";
        QTest::newRow("in a used inline function") << ""
                                                   << "int one() { return 1; }\ninline __device__ int f() { return "
                                                      "one(); } __global__ void k(int* p) { *p = f(); }"
                                                   << "calling a __host__ function(\"one\")";
        QTest::newRow("a host method") << ""
                                       << "struct Box { int n; int volumeOf() { return n; } };\n__global__ void k(Box* "
                                          "b) { b->n = b->volumeOf(); }"
                                       << "calling a __host__ function(\"volumeOf\")";
        QTest::newRow("a constexpr function")
            << ""
            << "constexpr int twice(int n) { return 2 * n; }\n__global__ void k(int* p) { *p = twice(*p); }"
            << "--expt-relaxed-constexpr";
        QTest::newRow("a child without -rdc") << ""
                                              << "\n__global__ void k() { k<<<1, 1>>>(); }"
                                              << "add -rdc=true";
        QTest::newRow("waiting for a child") << "-rdc=true"
                                             << "\n__global__ void k() { cudaDeviceSynchronize(); }"
                                             << "CUDA 12 removed it";
        QTest::newRow("rand") << ""
                              << "\n__global__ void k(int* p) { *p = rand(); }"
                              << "use cuRAND";
        QTest::newRow("cout") << ""
                              << "#include <iostream>\n__global__ void k() { std::cout << 1; }"
                              << "print with printf";
        QTest::newRow("vector") << ""
                                << "#include <vector>\n__global__ void k() { std::vector<int> v(3); }"
                                << "std::vector";
        QTest::newRow("sort") << "--expt-relaxed-constexpr"
                              << "#include <algorithm>\n__global__ void k(int* p) { std::sort(p, p + 3); }"
                              << "std::sort";
        QTest::newRow("min") << ""
                             << "#include <algorithm>\n__global__ void k(int* p) { *p = std::min(p[1], p[2]); }"
                             << "leave out the std::";
        QTest::newRow("a device function") << ""
                                           << "__device__ int one() { return 1; }\nint main() { return one(); }"
                                           << "calling a __device__ function(\"one\")";
        QTest::newRow("threadIdx") << ""
                                   << "\nint main() { return threadIdx.x; }"
                                   << "threadIdx exists only in device code";
        QTest::newRow("a host variable")
            << ""
            << "int count = 4;\n__global__ void k(int* p) { int i = threadIdx.x; p[i * count] = 0; }"
            << "\"count\" is undefined in device code";
        QTest::newRow("a host table")
            << ""
            << "const int table[2] = {1, 2};\n__global__ void k(int* p) { *p = table[threadIdx.x]; }"
            << "mark it __constant__";
        QTest::newRow("a result") << ""
                                  << "\n__global__ int k() { return 1; }"
                                  << "void return type";
        QTest::newRow("a member") << ""
                                  << "\nstruct Box { __global__ void k() { } };"
                                  << "cannot be a member function";
        QTest::newRow("a lambda") << ""
                                  << "\nint main() { auto f = [] __device__() { }; }"
                                  << "requires --extended-lambda";
        QTest::newRow("throw") << ""
                               << "\n__global__ void k() { throw 1; }"
                               << "exception handling";
        QTest::newRow("a constant") << ""
                                    << "__constant__ int limit;\n__global__ void k() { limit = 1; }"
                                    << "cudaMemcpyToSymbol";
        QTest::newRow("no launch") << ""
                                   << "__global__ void fillAll() { }\nint main() { fillAll(); }"
                                   << "must be configured";
        QTest::newRow("a variable length") << ""
                                           << "\n__global__ void k(int* p, int n) { int a[n + 1]; *p = a[0]; }"
                                           << "must have a constant value";
        QTest::newRow("constant memory") << ""
                                         << "__constant__ int a[10000];\n__constant__ int b[10000];"
                                         << "too much global constant data";
        QTest::newRow("shared memory") << ""
                                       << "\n__global__ void k(int* p) { __shared__ int a[8000], b[8000]; a[*p] = "
                                          "b[*p] = 1; *p = a[p[1]] + b[p[2]]; }"
                                       << "too much shared data";
        QTest::newRow("a newer card's") << "-arch=sm_75"
                                        << "\n__global__ void k(int* p) { *p = __reduce_add_sync(1, *p); }"
                                        << "requires .target sm_80";
    }

    void mistakesAreRejected()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, code);
        QFETCH(QString, words);
        const CommandOutput built = compile(code, "-c " + arguments);
        QCOMPARE(built.result.exitCode, 1);
        VERIFY_CONTAINS(built.text, QRegularExpression("x.cu:2:.*error: .*" + QRegularExpression::escape(words)));
    }

    // nvcc 13.0 accepts each of these.
    void lookalikesAreAccepted_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("code");
        QTest::newRow("unused and inline") << ""
                                           << "int one() { return 1; }\ninline __device__ int f() { return one(); "
                                              "}\nstatic __device__ int g() { return one(); }";
        QTest::newRow("never instantiated")
            << ""
            << "int one() { return 1; }\ntemplate <typename T> __global__ void k(T* p) { *p = one(); }";
        QTest::newRow("an overload") << ""
                                     << "int one(int) { return 1; }\n__device__ int one(float) { return 1; "
                                        "}\n__global__ void k(int* p) { *p = one(1.0f); }";
        QTest::newRow("declared for the device")
            << ""
            << "struct Box { __device__ int one(); };\nint Box::one() { return threadIdx.x; }";
        QTest::newRow("a parameter's name")
            << ""
            << "int one() { return 1; }\ntemplate <typename F> __device__ int f(F one) { return one(); }\n__global__ "
               "void k(int* p) { *p = f([] { return 2; }); }";
        QTest::newRow("shadowed variables")
            << ""
            << "int n, m, q, r;\n__global__ void k(int2* p) { int i = 0, n = 1; auto [m, y] = *p;\nif (int* q = &p->x) "
               "*q = n + m + i + y; for (auto& r : {1}) p->y = r; }";
        QTest::newRow("a member's name") << ""
                                         << "int n;\nstruct Box { int n; __device__ int f() { return n; } "
                                            "};\n__global__ void k(Box* b) { b->n = b->f(); }";
        QTest::newRow("not evaluated") << ""
                                       << "int one();\nint n;\n__global__ void k(int* p) { decltype(one()) a[sizeof "
                                          "n]; *p = sizeof a;\nif constexpr (false) { *p = one(); } }";
        QTest::newRow("constants")
            << ""
            << "const float half = 0.5f;\nconstexpr int sizes[] = {1, 2};\n__global__ void k(float* p) { const int n = "
               "2; float a[n] = {}; *p = half + a[1] + sizeof sizes; }";
        QTest::newRow("for both sides") << ""
                                        << "int one() { return 1; }\n__host__ __device__ int f() { return one(); }";
        QTest::newRow("a host's blockDim")
            << ""
            << "int main() { dim3 gridDim(1), blockDim(2); return blockDim.x + gridDim.x; }";
        QTest::newRow("a qualifier for one pass")
            << ""
            << "#ifdef __CUDA_ARCH__\n#define BOTH __host__ __device__\n#else\n#define BOTH\n#endif\nBOTH int one() { "
               "return 1; }\nint main() { return one(); }";
        QTest::newRow("relaxed") << "--expt-relaxed-constexpr"
                                 << "#include <algorithm>\n__global__ void k(int* p) { *p = std::min(p[1], p[2]); }";
        QTest::newRow("guarded by the card")
            << "-arch=sm_75"
            << "__global__ void k(int* p) {\n#if __CUDA_ARCH__ >= 800\n*p = __reduce_add_sync(1, *p);\n#endif\n}";
        QTest::newRow("an older card's own")
            << "-arch=sm_75"
            << "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800\n__device__ int __reduce_add_sync(unsigned, int n) { "
               "return n; }\n#endif\n__global__ void k(int* p) { *p = __reduce_add_sync(1, *p); }";
    }

    void lookalikesAreAccepted()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, code);
        const CommandOutput built = compile(code, "-c " + arguments);
        QVERIFY2(built.result.succeeded(), qPrintable(built.text));
    }

    void theLimitsAreTheNamedCards_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("-arch=sm_61") << "6.1 49152 32 2 0";
        QTest::newRow("-arch=sm_75") << "7.5 65536 16 1 0";
        QTest::newRow("-arch=sm_86") << "8.6 101376 16 1 1";
        QTest::newRow("-arch=native") << "9.0 232448 32 2 1";
    }

    void theLimitsAreTheNamedCards()
    {
        QFETCH(QString, expected);
        const QString code = "__global__ void k() { }\n"
                             "int main() {\n"
                             "cudaDeviceProp card;\n"
                             "int small, large;\n"
                             "cudaGetDeviceProperties(&card, 0);\n"
                             "cudaOccupancyMaxActiveBlocksPerMultiprocessor(&small, k, 32, 0);\n"
                             "cudaOccupancyMaxActiveBlocksPerMultiprocessor(&large, k, 1024, 0);\n"
                             "const bool fits = cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, "
                             "80000) == cudaSuccess;\n"
                             "printf(\"%d.%d %zu %d %d %d\", card.major, card.minor, card.sharedMemPerBlockOptin, "
                             "small, large, fits);\n"
                             "}\n";
        QVERIFY(compile(code, QTest::currentDataTag()).result.succeeded());
        QCOMPARE(run(), expected);
    }

    void anOldCardLacksDoubleAtomics()
    {
        const QString kernel = "__global__ void k(double* p) { atomicAdd(p, 1.0); }";
        VERIFY_CONTAINS(compile(kernel, "-c -arch=sm_52").text, QRegularExpression("x.cu:1:.*requires .target sm_60"));
        const CommandOutput built
            = compile("__device__ double atomicAdd(double* p, double) { return *p; }\n" + kernel, "-c -arch=sm_52");
        QVERIFY(built.result.succeeded());
        VERIFY_CONTAINS(built.text, "warning: CUDA 13 has removed sm_52");
    }

    void aRemovedPropertyWorksWithAWarning()
    {
        const QString code = "int main() { cudaDeviceProp card{}; cudaGetDeviceProperties(&card, 0);\n"
                             "printf(\"%d\", card.clockRate); }";
        VERIFY_CONTAINS(compile(code, "").text, QRegularExpression("x.cu:2:.*warning: .*cudaDevAttrClockRate"));
        QCOMPARE(run(), "1000000");
    }

    // Not among the programs, because with nvcc it depends on the host compiler: g++ 13 traps here.
    void hostCodeMayEndWithoutReturn_data()
    {
        QTest::addColumn<QString>("family");
        QTest::addColumn<QString>("arguments");
        for (const char* family : {"g++", "clang++"})
            for (const char* arguments : {"--emu-checked", "--emu-release -x c++"})
                QTest::addRow("%s %s", family, arguments) << family << arguments;
    }

    void hostCodeMayEndWithoutReturn()
    {
        QFETCH(QString, family);
        QFETCH(QString, arguments);
        REQUIRE_COMPILER(family);
        const QString code = "#include <cstdio>\n"
                             "int fill(int* v, int n) { for (int i = 0; i < n; ++i) v[i] = i; }\n"
                             "struct Sum { int n; Sum& operator+=(int more) { n += more; } };\n"
                             "int main() { int v[8]; Sum sum{1}; fill(v, 8); sum += v[7]; printf(\"%d\", sum.n); }";
        const QString said = compile(code, arguments + " -ccbin " + findCompiler(family)).text;
        VERIFY_CONTAINS(said, QRegularExpression("x.cu:2:.*warning: "));
        VERIFY_CONTAINS(said, QRegularExpression("x.cu:3:.*warning: "));
        QCOMPARE(run(), "8");
    }

    void theDriverAnswersQuestions()
    {
        const QString code = "#include <cuda.h>\n"
                             "int main() {\n"
                             "CUdevice device;\n"
                             "int warp = 0;\n"
                             "const char* name;\n"
                             "cuInit(0);\n"
                             "cuGetErrorName(cuDeviceGet(&device, 5), &name);\n"
                             "cuDeviceGet(&device, 0);\n"
                             "cuDeviceGetAttribute(&warp, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device);\n"
                             "printf(\"%s %d\", name, warp);\n"
                             "}\n";
        QVERIFY(compile(code, "-lcuda").result.succeeded());
        QCOMPARE(run(), "CUDA_ERROR_INVALID_DEVICE 32");
    }

    void deviceLinkingIsAStepThatDoesNothing()
    {
        const QString code = "int main() { printf(\"%d\", __CUDACC_RDC__); }";
        const auto step = [&](const QString& arguments) {
            return runPatiently({emulatorCompiler(), splitWords(arguments), m_folder->path()}).result.succeeded();
        };
        QVERIFY(compile(code, "-dc").result.succeeded());
        QVERIFY(step("-dlink x.o -o link.o") && step("x.o link.o"));
        QCOMPARE(run(), "1");
    }
};

WARPDESK_TEST(NvccRulesTest)
#include "nvcc_rules_test.moc"
