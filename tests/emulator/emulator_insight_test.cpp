#include "core/base/files.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Looking into a correct program: its access counts, and a debugger.
class EmulatorInsightTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString program() const { return m_folder.filePath("program"); }

    static QStringList sourceLines()
    {
        return QString::fromUtf8(readFile(emulatorSource("access_patterns.cu"))).split('\n');
    }

    static QString placeOf(const QString& code)
    {
        const QRegularExpression line(".*" + QRegularExpression::escape(code) + ".*");
        return "access_patterns.cu:" + QString::number(sourceLines().indexOf(line) + 1);
    }

    [[nodiscard]] QString debug(const QStringList& commands) const
    {
        Command gdb{"gdb", {"-nx", "-batch", program()}, emulatorSource()};
        for (const QString& command : commands)
            gdb.arguments << "-ex" << command;
        return runPatiently(gdb).text;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        REQUIRE_COMPILER("g++");
        const CommandOutput built = runPatiently(
            {emulatorCompiler(), {"--emu-debug", "access_patterns.cu", "-o", program()}, emulatorSource()});
        QVERIFY2(built.result.succeeded(), qPrintable(built.text));
    }

    void countsAreThoseOfAGpu()
    {
        const QString counts = runPatiently({program(), {}, emulatorSource(), {{"WARPDESK_EMU_COUNT", "1"}}}).text;
        const QStringList commented = sourceLines().filter("; // ");
        QCOMPARE(commented.size(), 13);
        for (const QString& line : commented)
            VERIFY_CONTAINS(counts, placeOf(line) + ": " + line.section("; // ", 1));
    }

    void nothingIsCountedUnasked()
    {
        const CommandOutput ran = runPatiently({program()});
        QVERIFY(ran.result.succeeded());
        QCOMPARE(ran.text, "");
    }

    void gdbStopsInOneThreadAndStaysThere()
    {
        if (QStandardPaths::findExecutable("gdb").isEmpty())
            QSKIP("This machine has no gdb");
        const QString session
            = debug({"break " + placeOf("padded[y][x] = x") + " if threadIdx.x == 5 && threadIdx.y == 2", "run",
                "print threadIdx", "print blockDim", "print square[2][5]", "next", "next", "next", "print threadIdx",
                "print sum", "print out != 0"});
        VERIFY_CONTAINS(session, placeOf("padded[y][x] = x"));
        VERIFY_CONTAINS(session, "$1 = {x = 5, y = 2, z = 0}");
        VERIFY_CONTAINS(session, "$2 = {x = 32, y = 32, z = 1}");
        VERIFY_CONTAINS(session, "$3 = 5");
        VERIFY_CONTAINS(session, "$4 = {x = 5, y = 2, z = 0}");
        VERIFY_CONTAINS(session, "$5 = 2");
        VERIFY_CONTAINS(session, "$6 = true");
    }
};

WARPDESK_TEST(EmulatorInsightTest)
#include "emulator_insight_test.moc"
