#include "core/workspace/settings.h"
#include "tests/support/windows_pc.h"

#include <QtEndian>

using namespace warpdesk;
using namespace warpdesk::test;
using namespace std::chrono_literals;

class WindowsHabitsTest : public QObject {
    Q_OBJECT

    static QString tool() { return installedPath("tests/fake-tool.exe"); }

    static bool isAlive(const QString& id)
    {
        return std::ranges::count(listProcesses(Kin::Anyone), id.trimmed().toLongLong(), &ListedProcess::id) > 0;
    }

    static int subsystemOf(const QByteArray& program)
    {
        const auto header = qFromLittleEndian<qint32>(program.constData() + 0x3C);
        return qFromLittleEndian<quint16>(program.constData() + header + 92);
    }

private slots:
    void initTestCase() { REQUIRE_WINDOWS(); }

    void theWindowHasNoConsoleAndBothHaveAVersion()
    {
        constexpr int windowed = 2;
        constexpr int console = 3;
        const QByteArray version
            = QStringEncoder(QStringConverter::Utf16LE)(QString("ProductVersion") + QChar() + WARPDESK_VERSION);
        for (const auto& [name, subsystem] : {std::pair("warpdesk.exe", windowed), {"warpdesk.com", console}}) {
            const QByteArray program = readInput(installedPath(name), qint64{1} << 30);
            QCOMPARE(subsystemOf(program), subsystem);
            QVERIFY(program.contains(version));
            QVERIFY(program.contains(QByteArray(QStringEncoder(QStringConverter::Utf16LE)(QString("IDI_ICON1")))));
            QCOMPARE(runPatiently({installedPath(name), {"--version"}}).text, "warpdesk " WARPDESK_VERSION "\n");
            const CommandOutput refused = runPatiently({installedPath(name), {"没有"}});
            QCOMPARE(refused.result.exitCode, 2);
            VERIFY_CONTAINS(refused.text, "“没有” is not a command");
        }
    }

    void cancelEndsTheWholeTree()
    {
        Process process;
        QString grandchild;
        connect(&process, &Process::lineRead, this, [&](const QString& line) { grandchild = line; });
        process.start({tool(), {"--spawn", "60"}}, 60s);
        waitUntil([&] { return !grandchild.isEmpty(); });
        QVERIFY(isAlive(grandchild));
        process.cancel();
        QTRY_VERIFY(!process.isRunning() && !isAlive(grandchild));
    }

    void aChildLeavesNothingBehind()
    {
        const CommandOutput output = runPatiently({tool(), {"--spawn", "0"}});
        QVERIFY(output.result.succeeded() && output.text.trimmed().toInt() > 0);
        QTRY_VERIFY(!isAlive(output.text));
    }

    void endingsAreToldApart()
    {
        using enum ProcessResult::Ending;
        QCOMPARE(runPatiently({tool(), {"--crash"}}).result.detail, "Access violation, 0xC0000005");
        QCOMPARE(runPatiently({"C:/no/such.exe"}).result.ending, FailedToStart);
        QCOMPARE(runToEnd({tool(), {"--sleep"}}, 50ms).result.ending, TimedOut);
        QVERIFY(runPatiently({"tests/fake-tool.exe", {}, installedPath({})}).result.succeeded());
    }

    void cancelDuringTheSetUpStartsNothing()
    {
        const WindowsPc pc;
        Command command{pc.cl()};
        command.setUp = {pc.vcvars(), {"-vcvars_ver=14.44.35207"}};
        Process process;
        std::optional<ProcessResult> result;
        connect(&process, &Process::finished, this, [&](const ProcessResult& ended) { result = ended; });
        process.start(command, 60s);
        process.cancel();
        waitUntil([&] { return result.has_value(); });
        QCOMPARE(result->ending, ProcessResult::Ending::Cancelled);
        QVERIFY(pc.callsOf("cl").isEmpty());
        QVERIFY(runPatiently(command).result.succeeded());
    }

    void whatIsKeptIsUnderAppData()
    {
        settings::device.set(1);
        QVERIFY(QFile::exists(qEnvironmentVariable("APPDATA") + "/warpdesk/warpdesk.ini"));
        const QTemporaryDir folder;
        makeFolder(folder.filePath("实验 一"));
        const CommandResult ran = callWarpdesk({"run", "vector-add", "--sizes", "1k,4k", "--plot",
                                                   QDir::toNativeSeparators(folder.filePath("实验 一/图 1.png"))},
            folder.path());
        QVERIFY2(ran.exitCode == 0, qPrintable(ran.messages));
        QVERIFY(!QImage(folder.filePath("实验 一/图 1.png")).isNull());
        QCOMPARE(QDir(qEnvironmentVariable("LOCALAPPDATA") + "/warpdesk/runs").entryList({"*.json"}).size(), 1);
    }

    void aNameThatWindowsForbidsIsRefused_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        QTest::newRow("device") << "con"
                                << "does not allow";
        QTest::newRow("sign") << "what?"
                              << "Windows allows none";
        QTest::newRow("drive") << R"(Q:\work\mine)"
                               << R"(There is no drive Q:\)";
    }

    void aNameThatWindowsForbidsIsRefused()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, cause);
        const QTemporaryDir folder;
        const CommandResult made = callWarpdesk({"new", path, "--system", "vs"}, folder.path());
        QCOMPARE(made.exitCode, 2);
        VERIFY_CONTAINS(made.messages, cause);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

WARPDESK_TEST(WindowsHabitsTest)
#include "windows_habits_test.moc"
