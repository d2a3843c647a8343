#include "core/base/files.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// What CUDA 13's own CUB lacks, or the emulator's does, so that no conformance program can have it.
class CubTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandOutput compile(const QByteArray& source) const
    {
        writeFile(m_folder.filePath("x.cu"), "#define WARPDESK_EMU_CUB_ALONE\n" + source);
        return runPatiently({emulatorCompiler(), {"x.cu"}, m_folder.path()});
    }

    QTemporaryDir m_folder;

private slots:
    void init() { REQUIRE_COMPILER("g++"); }

    void whatCuda13RemovedRunsWithAWarning()
    {
        const CommandOutput built = compile(R"(#include <cub/device/device_reduce.cuh>
            int main() {
                int* memory;
                size_t bytes = 4;
                cudaMallocManaged(&memory, 8);
                cub::CountingInputIterator<int> numbers(5);
                cub::DeviceReduce::Reduce(memory + 1, bytes, numbers + 1, memory, 10, cub::Sum(), 100);
                cudaDeviceSynchronize();
                printf("%d", *memory);
            })");
        QVERIFY2(built.result.succeeded(), qPrintable(built.text));
        VERIFY_CONTAINS(built.text, "CUDA 13 removed this: use cuda::std::plus<>");
        VERIFY_CONTAINS(built.text, "CUDA 13 removed this: use thrust::counting_iterator");
        QCOMPARE(runPatiently({m_folder.filePath("a.out"), {}, m_folder.path()}).text.trimmed(), "205");
    }

    void theRestIsRefused_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("feature");
        QTest::newRow("a header") << QByteArray("#include <cub/block/block_radix_rank.cuh>\n")
                                  << "this part of CUB (cub/block/block_radix_rank.cuh)";
        QTest::newRow("a name") << QByteArray("#include <cub/block/block_scan.cuh>\ncub::GridQueue<int> queue;\n")
                                << "this part of CUB (GridQueue)";
        QTest::newRow("a decomposer") << QByteArray(
            "#include <cub/device/device_radix_sort.cuh>\nstruct Key { int a, b; };\n"
            "void f(size_t n, Key* k) { cub::DeviceRadixSort::SortKeys(nullptr, n, k, k, 9, Key()); }\n")
                                      << "CUB's radix sorts of keys that are not numbers";
    }

    void theRestIsRefused()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, feature);
        const CommandOutput built = compile(source);
        QVERIFY(!built.result.succeeded());
        VERIFY_CONTAINS(built.text, "the CPU emulator does not support " + feature);
    }
};

WARPDESK_TEST(CubTest)
#include "cub_test.moc"
