#include "core/base/locations.h"
#include "core/doctor/device_report.h"
#include "core/findings/catalogue.h"
#include "core/results/exports.h"
#include "core/results/run_loading.h"
#include "core/results/run_store.h"
#include "core/run/chart.h"
#include "tests/support/class_runs.h"
#include "tests/support/support.h"

#include <QTextBlock>
#include <QTextDocument>

using namespace warpdesk;
using namespace warpdesk::test;

class CompareCommandTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandResult compare(const QStringList& arguments) const
    {
        return callWarpdesk(QStringList{"compare"} + arguments, m_folder.path());
    }
    [[nodiscard]] QByteArray saved(const QString& name) const { return readFile(m_folder.filePath(name)); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        for (int index = 0; index < awkwardNames.size(); ++index)
            saveRun(m_folder.filePath(QString("class/%1.json").arg(index)), slowedRun(1 + index, awkwardNames[index]));
        writeFile(m_folder.filePath("class/damaged.json"), "{");
    }

    void everyExportShowsTheNamesAsTyped()
    {
        const CommandResult result = compare(
            {"class", "--csv", "a.csv", "--plot", "a.png", "--report", "a.html", "--benchmark-json", "a.bench"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        VERIFY_CONTAINS(result.messages, "Skipped class/damaged.json: It is not valid JSON");
        VERIFY_CONTAINS(result.output, "Against “=1+1”: 0 faster, 2 slower and 0 within noise.");
        QVERIFY(!QImage::fromData(saved("a.png")).isNull());
        const QString html = QString::fromUtf8(saved("a.html"));
        QTextDocument report;
        report.setHtml(html);
        for (const QString& name : awkwardNames)
            for (const QString& text :
                {report.toPlainText(), QString(result.output), QString(saved("a.csv")), QString(saved("a.bench"))})
                QVERIFY2(text.contains(name), qPrintable(name));
        for (const char* part :
            {"NVIDIA H100", "--lesson reduction", "3× slower", "Every result matches the CPU reference."})
            VERIFY_CONTAINS(report.toPlainText(), part);
        int pageBreaks = 0; // as the PDF has them
        for (QTextBlock block = report.begin(); block.isValid(); block = block.next())
            pageBreaks += block.blockFormat().pageBreakPolicy() == QTextFormat::PageBreak_AlwaysBefore ? 1 : 0;
        QCOMPARE(pageBreaks, awkwardNames.size());
        QVERIFY(html.contains("src=\"data:image/png;base64,iVBOR"));
        QVERIFY(!html.contains(QRegularExpression("<b>|<script|<link|src=.(?!data:)|href=")));
    }

    void noExportNamesAHomeAUserOrAHost()
    {
        const QString home = m_folder.filePath("grace");
        const ScopedVariable here(platform::isWindows ? "USERPROFILE" : "HOME", home);
        Run run = slowedRun(1, "Grace's best");
        run.host = "hopper7@h100.example.edu:2222";
        run.machine.account = Account{{"/u/staff/gh1906"}, {"gh1906"}, {"node-17"}};
        run.machine.toolkits = {{"/u/staff/gh1906/cuda/bin/nvcc", {}, {}, "/scratch/gh1906/lib"}};
        run.program.flags = QStringList{"-I" + home + "/include"};
        run.commands = QStringList{"ssh -p 2222 hopper7@h100.example.edu", "cd /u/staff/gh1906/files" + home};
        run.findings << makeFinding(FindingId::BuiltHere, {run.host}, "gh1906@node-17: " + home);
        saveRun(home + "/a.json", run);
        saveRun(home + "/b.json", run);
        writeFile(home + "/c.json", "{");

        const CommandResult result
            = compare({home, "--csv", "n.csv", "--report", "n.html", "--benchmark-json", "n.bench", "--json"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        const QByteArray page = QString(saved("n.html")).remove(QRegularExpression("base64,[^\"]*")).toUtf8();
        for (const QByteArray& text : {result.output, compare({home}).output, saved("n.csv"), page, saved("n.bench"),
                 runAsJson(run), makeChart(run, {}).subtitle.toUtf8()})
            for (const QString& secret : QStringList{home, "hopper7", "example.edu", "gh1906", "node-17", "/u/staff"})
                QVERIFY2(!QString(text).contains(secret), qPrintable(secret + " in " + text));

        const Run opened = parseRun(runAsJson(run));
        QCOMPARE((QStringList{opened.name, opened.host, opened.commands.first(), opened.machine.toolkits[0].nvcc}),
            (QStringList{"Grace's best", "USER@HOST:2222", "ssh -p 2222 USER@HOST", "~/cuda/bin/nvcc"}));
        QCOMPARE(opened.gpu()->name, run.gpu()->name);
        QCOMPARE(json::write(opened.points), json::write(run.points));
    }

    void aNameThatIsAlsoAnIdOrANumberSpoilsNoRun()
    {
        Run run = slowedRun(1);
        run.host = "kernel@10.0.0.7";
        run.commands = QStringList{"ssh kernel@10.0.0.7", "lessons --sizes 1024"};
        const Run opened = parseRun(runAsJson(run));
        QCOMPARE(opened.commands, (QStringList{"ssh USER@HOST", "lessons --sizes 1024"}));
        QCOMPARE(opened.lesson.has(Role::Kernel), true);
    }

    void runAndDevicesLeaveOutTheHomeFolder()
    {
        const QString home = installedPath({}); // where the lessons' program lies
        const ScopedVariable here(platform::isWindows ? "USERPROFILE" : "HOME", home);
        const CommandResult result = callWarpdesk(
            {"run", "vector-add", "--type", "emu-release", "--sizes", "1k", "--no-keep", "--out", "own.json", "--json"},
            m_folder.path());
        for (const QByteArray& text : {result.output, saved("own.json")}) {
            VERIFY_CONTAINS(parseRun(text).commands.last(), "~");
            QVERIFY(!QString(text).contains(home));
        }
        Machine machine;
        machine.account = Account{{"/u/gh1906"}};
        machine.hostCompilers = {{home + "/g++", {}, {}}, {"/u/gh1906/clang++", {}, {}}};
        for (const ReportFormat format : {ReportFormat::Text, ReportFormat::Html, ReportFormat::Json}) {
            const QString report = deviceReport(machine, format);
            QVERIFY2(report.contains("~/g++") && report.contains("~/clang++") && !report.contains("gh1906"),
                qPrintable(report));
        }
    }

    void longNamesAreShortenedInTheTables()
    {
        for (const char* end : {"1", "2", "3"})
            saveRun(m_folder.filePath(QString("long/%1.json").arg(end)), slowedRun(1, QString(150, 'x') + end));
        const QString tables = QString(compare({"long"}).output).section("Against", 0, 0);
        VERIFY_CONTAINS(tables, QString(24, 'x') + "…" + QString(22, 'x') + "3 ");
        QVERIFY(!tables.contains(QString(25, 'x')));
    }

    void aPdfReportHasItsPlots()
    {
        QCOMPARE(compare({"class/0.json", "--report", "a.PDF"}).exitCode, 0);
        QVERIFY(saved("a.PDF").startsWith("%PDF") && saved("a.PDF").contains("/Subtype /Image"));
    }

    void jsonHasTheVerdictsAndTheSkippedFiles()
    {
        const QJsonObject document
            = json::parseObject(compare({"class/1.json", "class", "--recorded", "--series", "CUB", "--json"}).output);
        const QJsonValue comparison = document["comparisons"][0];
        QCOMPARE(comparison["series"].toString(), "cub");
        QStringList verdicts;
        for (const QJsonValue run : comparison["runs"].toArray())
            verdicts << run["verdict"].toString();
        QCOMPARE(verdicts, (QStringList{"baseline", "faster", "slower", "faster"}));
        QCOMPARE(comparison["runs"][1]["speed"].toDouble(), 2);
        QCOMPARE(comparison["runs"][3]["origin"].toString(), "recorded");
        QCOMPARE(document["skipped"][0]["file"].toString(), "class/damaged.json");
    }

    void badUsageIsRefusedAndLosesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("nope.json") << "no file or folder nope.json";
        QTest::newRow("class/damaged.json") << "No Run is left";
        QTest::newRow("class --series nope") << "is not one of: cpu-one-thread";
        QTest::newRow("class --report a.doc") << "must end in";
        QTest::newRow("class --csv x.png --plot x.png") << "different files";
        QTest::newRow("class --benchmark-json class/0.json") << "would overwrite class/0.json";
        QTest::newRow("--csv class/0.json class/1.json class/2.json") << "is not a table of times";
        QTest::newRow("class --benchmark-json class/damaged.json") << "is not a Google Benchmark file";
    }

    void badUsageIsRefusedAndLosesNothing()
    {
        QFETCH(QString, cause);
        const CommandResult result = compare(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.messages, cause);
        QCOMPARE(parseRun(saved("class/0.json")).name, "=1+1");
    }

    void runKeepsItsRunUnlessToldNotTo()
    {
        const QStringList run{"run", "vector-add", "--type", "emu-release", "--sizes", "1k"};
        QCOMPARE(callWarpdesk(run + QStringList{"--no-keep"}, {}).exitCode, 0);
        QCOMPARE(callWarpdesk({"run", "vector-add", "--recorded"}, {}).exitCode, 0);
        QVERIFY(keptRuns().paths().isEmpty());
        QCOMPARE(callWarpdesk(run + QStringList{"--name", "张三"}, {}).exitCode, 0);
        const QList<RunEntry> kept = loadKeptRuns(keptRuns().paths()).entries;
        QCOMPARE(kept.size(), 1);
        QCOMPARE(kept[0].name, "张三");
        QCOMPARE(kept[0].run.profile.type, BuildType::EmuRelease);
        QCOMPARE(kept[0].run.machine.cpu.name, thisMachine().cpu.name);
    }

    void aRunThatCannotBeKeptIsStillPrinted()
    {
        const ScopedVariable data(
            platform::isWindows ? "LOCALAPPDATA" : "XDG_DATA_HOME", m_folder.filePath("class/0.json"));
        const CommandResult result = callWarpdesk({"run", "vector-add", "--type", "emu-release", "--sizes", "1k"}, {});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.messages, "[run-not-kept]");
        VERIFY_CONTAINS(result.output, "Vector add: Time");
    }
};

WARPDESK_TEST(CompareCommandTest)
#include "compare_command_test.moc"
