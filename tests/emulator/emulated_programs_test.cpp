#include "core/base/files.h"
#include "tests/emulator/compilers.h"

#include <QThreadPool>

using namespace warpdesk;
using namespace warpdesk::test;

// Each program in programs/ checks one feature, and must print its .expected file, with no Finding, wherever it runs.
class EmulatedProgramsTest : public QObject {
    Q_OBJECT

    // Empty if all is well.
    static QString failureOf(const QString& name, Command compiler, const QString& program)
    {
        const QDir folder(emulatorSource("programs/" + name));
        compiler.workingFolder = folder.exists() ? folder.path() : emulatorSource("programs");
        compiler.arguments << "-std=c++17"
                           << "-arch=sm_90"
                           << "--extended-lambda"
                           << "-rdc=true"
                           << "-lcublas"
                           << "-lcublasLt"
                           << "-lcurand"
                           << "-o" << program
                           << (folder.exists() ? folder.entryList({"*.cu", "*.cpp"}) : QStringList{name + ".cu"});
        if (const CommandOutput built = runPatiently(compiler); !built.result.succeeded())
            return built.text;
        Command command{program};
        if (name == "warp_volatile")
            command.environment = {{"WARPDESK_EMU_IGNORE", "emu-volatile-warp"}};
        const CommandOutput ran = runPatiently(command);
        const QString expected = QString::fromUtf8(readFile(emulatorSource("programs/" + name + ".expected")));
        return ran.result.succeeded() && ran.text.trimmed() == expected.trimmed() ? QString() : "printed: " + ran.text;
    }

    static void verifyAll(const Command& compiler)
    {
        QFileInfoList outputs = QDir(emulatorSource("programs")).entryInfoList({"*.expected"});
        const qsizetype leftOut = outputs.removeIf(
            [](const QFileInfo& output) { return lacksCcclFor("programs/" + output.baseName() + ".cu"); });
        QVERIFY(outputs.size() >= 30);
        const QTemporaryDir folder;
        std::vector<QString> failures(outputs.size());
        QThreadPool pool;
        for (qsizetype i = 0; i < outputs.size(); ++i) {
            pool.start([&, i, name = outputs[i].baseName()] {
                if (const QString failure = failureOf(name, compiler, folder.filePath(name)); !failure.isEmpty())
                    failures[i] = name + ": " + failure.left(400) + '\n';
            });
        }
        pool.waitForDone();
        const QString report = std::accumulate(failures.begin(), failures.end(), QString());
        QVERIFY2(report.isEmpty(), qPrintable(report));
        if (leftOut > 0)
            QSKIP("The programs that need Thrust or libcu++ were left out, since this build has no CCCL");
    }

private slots:
    void emulated_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("type");
        const auto addRow = [](const QString& compiler, const QString& type) {
            QTest::newRow(qPrintable(compiler + ' ' + type)) << compiler << type;
        };
        addRow("g++", "--emu-checked");
        addRow("g++", "--emu-release");
        addRow("clang++", "--emu-release");
        if (runsEverything()) {
            addRow("g++", "--emu-debug");
            addRow("clang++", "--emu-checked");
            addRow("clang++", "--emu-debug");
        }
    }

    void emulated()
    {
        QFETCH(QString, compiler);
        QFETCH(QString, type);
        REQUIRE_COMPILER(compiler);
        verifyAll({emulatorCompiler(), {type, "-ccbin", findCompiler(compiler)}});
    }

    void onAGpu()
    {
        REQUIRE_GPU();
        REQUIRE_TOOLKIT();
        if (!thisMachine().gpus.first().name.contains(QRegularExpression("H[12]00")))
            QSKIP("The expected output is that of compute capability 9.0");
        verifyAll({thisMachine().toolkits.first().nvcc});
    }
};

WARPDESK_TEST(EmulatedProgramsTest)
#include "emulated_programs_test.moc"
