#include "core/base/files.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Calls that CUDA 13 has removed still work in the emulator, with a warning.
class RemovedCallsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandOutput compile(const QByteArray& source) const
    {
        writeFile(m_folder.filePath("x.cu"), source);
        return runPatiently({emulatorCompiler(), {"x.cu"}, m_folder.path()});
    }

    [[nodiscard]] CommandOutput run() const { return runPatiently({m_folder.filePath("a.out"), {}, m_folder.path()}); }

    QTemporaryDir m_folder;

private slots:
    void init() { REQUIRE_COMPILER("g++"); }

    void theWarningSaysWhatToWrite_data()
    {
        QTest::addColumn<QByteArray>("call");
        QTest::newRow("cudaDeviceSynchronize") << QByteArray("cudaThreadSynchronize()");
        QTest::newRow("cudaMemPrefetchAsync(pointer, bytes, cudaMemLocation")
            << QByteArray("cudaMemPrefetchAsync(managed, 8, cudaCpuDeviceId)");
        QTest::newRow("the new form") << QByteArray("cudaGraphGetEdges(graph, nullptr, nullptr, managed)");
    }

    void theWarningSaysWhatToWrite()
    {
        QFETCH(QByteArray, call);
        const CommandOutput built = compile("int main() { size_t* managed; cudaMallocManaged(&managed, 8);\n"
                                            "cudaGraph_t graph; cudaGraphCreate(&graph, 0);\nreturn "
            + call + "; }\n");
        VERIFY_CONTAINS(built.text,
            QRegularExpression(
                "x.cu:3:.*CUDA 13 has removed this.* Use " + QRegularExpression::escape(QTest::currentDataTag())));
        QVERIFY(built.result.succeeded());
        QVERIFY(run().result.succeeded());
    }

    void aProgramsOwnStandInIsUsed()
    {
        const CommandOutput built = compile("cudaError_t cudaThreadSynchronize() { return cudaErrorInvalidValue; }\n"
                                            "int main() { return cudaThreadSynchronize(); }\n");
        QVERIFY2(built.result.succeeded() && built.text.isEmpty(), qPrintable(built.text));
        QCOMPARE(run().result.exitCode, 1);
    }
};

WARPDESK_TEST(RemovedCallsTest)
#include "removed_calls_test.moc"
