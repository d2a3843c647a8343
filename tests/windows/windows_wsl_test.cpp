#include "core/base/files.h"
#include "core/base/locations.h"
#include "tests/support/project_window.h"

#include <QComboBox>

using namespace warpdesk;
using namespace warpdesk::test;

// The real Linux programs that the zip brings, behind support/fake_wsl.cpp.
class WindowsWslTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_linuxHome{"Z:/tmp/warpdesk-wsl-XXXXXX"};
    ScopedVariable m_home{"FAKE_LINUX_HOME", m_linuxHome.path()};
    ScopedVariable m_path{
        "PATH", installedPath("tests/fake-wsl") + ';' + installedPath("tests") + ';' + qEnvironmentVariable("PATH")};

private slots:
    void initTestCase()
    {
        REQUIRE_WINDOWS();
        if (!QFile::exists("Z:/bin/sh") || !QFile::exists(installedPath("linux-programs.tar.gz")))
            QSKIP("This needs Wine, and the unpacked zip");
    }

    void aLessonRunsAsEmuDebug_data()
    {
        QTest::addColumn<QString>("host");
        for (const char* host : {"wsl", "WSL:Ubuntu-24.04", "me@gpu.example.edu"})
            QTest::newRow(host) << host;
    }

    void aLessonRunsAsEmuDebug()
    {
        QFETCH(const QString, host);
        const CommandResult ran
            = callWarpdesk({"run", "vector-add", "--on", host, "--type", "emu-debug", "--sizes", "257", "--json"}, {});
        QVERIFY2(ran.exitCode == 0, qPrintable(ran.messages));
        const QJsonObject run = json::parseObject(ran.output);
        QCOMPARE(run["machine"]["host"]["platform"].toString("linux"), "linux");
        QVERIFY(!run["points"].toArray().isEmpty());
    }

    void aMissingDistributionIsExplained()
    {
        const CommandResult ran = callWarpdesk({"doctor", "--on", "wsl:Nowhere"}, {});
        QCOMPARE(ran.exitCode, 1);
        VERIFY_CONTAINS(ran.messages, "wsl --install");
        VERIFY_CONTAINS(ran.messages, "There is no distribution with the supplied name.");
    }

    void aStudentIsLedToWslAndFindsTheirFault()
    {
        ProjectApp app;
        app.create("newProjectButton");
        app.retype("i < count", "i <= count");
        QCOMPARE(idsOf(app.press("checkProject").findings).value(0), "emulator-needs-wsl");
        app.screenshot("windows-needs-wsl");
        app.page()->findChild<QPushButton*>("fix")->click();
        waitUntil([&] { return !app.workspace.isScanning(); });
        QCOMPARE(app.find<QComboBox>("device")->currentText(), "WSL: CPU emulator");
        QVERIFY2(!app.workspace.place().builtIn.gpu.program.cudaVersion.isNull(), "the lessons have GPU code there");

        const WorkResult checked = app.press("checkProject");
        app.screenshot("windows-in-wsl");
        QCOMPARE(checked.outcome, Outcome::Failed);
        QCOMPARE(checked.diagnostics.value(0).file, app.editor()->path());
        QVERIFY(checked.diagnostics.value(0).line > 0);
        app.retype("i <= count", "i < count");
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
    }
};

WARPDESK_TEST(WindowsWslTest)
#include "windows_wsl_test.moc"
