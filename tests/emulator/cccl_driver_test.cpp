#include "core/base/files.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// How the driver finds Thrust and libcu++, and keeps their precompiled headers.
class CcclDriverTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandOutput buildAndRun(
        const QByteArray& source, const QList<EnvironmentChange>& changes = {}) const
    {
        writeFile(m_folder->filePath("x.cu"), source);
        Command command{emulatorCompiler(), {"--emu-release", "x.cu"}, m_folder->path()};
        command.environment = {{"XDG_CACHE_HOME", m_folder->filePath("cache")}};
        command.environment += changes;
        const CommandOutput built = runPatiently(command);
        return built.result.succeeded() ? runPatiently({m_folder->filePath("a.out"), {}, m_folder->path()}) : built;
    }

    [[nodiscard]] QFileInfoList precompiled() const
    {
        return QDir(m_folder->filePath("cache/warpdesk/emulator-headers")).entryInfoList({"*.pch"}, QDir::Files);
    }

    static QByteArray summing(const QByteArray& start, int count)
    {
        return start + "\n#include <thrust/device_vector.h>\nint main() { thrust::device_vector<int> twos("
            + QByteArray::number(count) + ", 2); printf(\"%d\", thrust::reduce(twos.begin(), twos.end())); }\n";
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        REQUIRE_COMPILER("g++");
        m_folder.emplace();
    }

    void withNoCcclTheRefusalSaysHowToGetIt()
    {
        const CommandOutput output = buildAndRun(summing("", 1), {{"WARPDESK_EMU_CCCL", m_folder->path()}});
        VERIFY_CONTAINS(output.text, "x.cu:2: error: the CPU emulator cannot find Thrust (thrust/device_vector.h)");
        VERIFY_CONTAINS(output.text, "conda-forge");
    }

    void whatCannotWorkIsRefusedByName()
    {
        VERIFY_CONTAINS(buildAndRun("#include <cuda/ptx>\n").text,
            "x.cu:1: error: the CPU emulator does not support this part of libcu++ (cuda/ptx)");
    }

    void programsShareTheirHeadersAndOutliveDamageToThem()
    {
        if (!emulatorShipsCccl())
            QSKIP("This build has no CCCL");
        QCOMPARE(buildAndRun(summing("", 3)).text.trimmed(), "6");
        QCOMPARE(buildAndRun(summing("#include <map>\nint other;", 4)).text.trimmed(), "8");
        QCOMPARE(precompiled().size(), 1);
        writeFile(precompiled().first().filePath(), "damaged");
        QCOMPARE(buildAndRun(summing("", 5)).text.trimmed(), "10");
        QCOMPARE(precompiled().size(), 0);
    }

    void aCacheThatCannotBeMadeIsDoneWithout()
    {
        if (!emulatorShipsCccl())
            QSKIP("This build has no CCCL");
        writeFile(m_folder->filePath("cache"), "a file, where a folder is needed");
        QCOMPARE(buildAndRun(summing("", 3)).text.trimmed(), "6");
    }
};

WARPDESK_TEST(CcclDriverTest)
#include "cccl_driver_test.moc"
