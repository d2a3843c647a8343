#include "core/base/files.h"
#include "tests/emulator/compilers.h"

#include <QJsonDocument>

using namespace warpdesk;
using namespace warpdesk::test;

// Runs each case in faults/ under the checks, and holds the report against the comments that faults/cases.h describes.
class EmulatorFaultsTest : public QObject {
    Q_OBJECT

    struct Mark {
        QString place; // of the comment's line, or of the next line with code
        QString verb;
        QString id;
        QString words;
    };

    static QStringList linesOf(const QString& file)
    {
        return QString::fromUtf8(readFile(emulatorSource("faults/" + file))).split('\n');
    }

    static QList<Mark> marksOf(const QString& file, const QString& name)
    {
        const QRegularExpression comment("// " + name + R"( (finds|also|passes) ?(\S*) ?(.*))");
        const QStringList lines = linesOf(file);
        QList<Mark> marks;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (const QRegularExpressionMatch match = comment.match(lines[i]); match.hasMatch()) {
                qsizetype code = i;
                while (lines.at(code).trimmed().startsWith("//"))
                    ++code;
                marks << Mark{
                    file + ':' + QString::number(code + 1), match.captured(1), match.captured(2), match.captured(3)};
            }
        }
        return marks;
    }

    // Builds each program once.
    CommandOutput runCase(const QString& compiler, const QString& file, const QString& name,
        const QList<EnvironmentChange>& environment = {}, const QString& type = "--emu-checked") const
    {
        const QString program = m_programs.filePath(compiler + type + '-' + QFileInfo(file).baseName());
        const QString folder = emulatorSource("faults");
        if (!QFile::exists(program)) {
            const CommandOutput built = runPatiently({emulatorCompiler(),
                {type, "-rdc=true", "-ccbin", findCompiler(compiler), file, "-o", program}, folder});
            if (!built.result.succeeded())
                return built;
        }
        return runPatiently({program, {name}, folder, environment});
    }

    static void verifyFinding(const Mark& mark, const CommandOutput& ran)
    {
        const QRegularExpression report("^(Problem|Warning): " + mark.place + ": .*\\[emu-" + mark.id + "\\]$",
            QRegularExpression::MultilineOption);
        VERIFY_CONTAINS(ran.text, report);
        VERIFY_CONTAINS(ran.text, mark.words);
        QCOMPARE(ran.result.ending, ProcessResult::Ending::Exited);
        QCOMPARE(ran.result.exitCode, report.match(ran.text).captured(1) == "Problem" ? 1 : 0);
    }

    QTemporaryDir m_programs;

private slots:
    void eachCaseGetsItsReport_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("name");
        QList<std::pair<QString, QString>> builds{{"g++", "--emu-checked"}, {"clang++", "--emu-debug"}};
        if (runsEverything())
            builds += {{"g++", "--emu-debug"}, {"clang++", "--emu-checked"}};
        for (const auto& [compiler, type] : builds)
            for (const QString& file : QDir(emulatorSource("faults")).entryList({"*.cu"}))
                for (const auto& match : QRegularExpression(R"(CASE\((\w+)\))").globalMatch(linesOf(file).join(' ')))
                    QTest::newRow(qPrintable(compiler + ' ' + type + ' ' + file + ' ' + match.captured(1)))
                        << compiler << type << file << match.captured(1);
    }

    void eachCaseGetsItsReport()
    {
        QFETCH(QString, compiler);
        QFETCH(QString, type);
        QFETCH(QString, file);
        QFETCH(QString, name);
        REQUIRE_COMPILER(compiler);
        if (lacksCcclFor("faults/" + file))
            QSKIP("This build has no CCCL");
        const QList<Mark> marks = marksOf(file, name);
        QCOMPARE(std::ranges::count_if(marks, [](const Mark& mark) { return mark.verb != "also"; }), 1);
        const CommandOutput ran = runCase(compiler, file, name, {}, type);
        for (const Mark& mark : marks) {
            if (mark.verb == "finds")
                verifyFinding(mark, ran);
            else if (mark.verb == "also")
                VERIFY_CONTAINS(ran.text, QRegularExpression(' ' + mark.place + "\\b"));
            else
                QVERIFY2(ran.result.succeeded() && ran.text.isEmpty(), qPrintable(ran.text));
        }
    }

    void aCheckCanBeTurnedOffAlone()
    {
        REQUIRE_COMPILER("g++");
        const QList<EnvironmentChange> ignoring{{"WARPDESK_EMU_IGNORE", "emu-unwritten-read,emu-global-race"}};
        QVERIFY(runCase("g++", "races.cu", "globalIncrement", ignoring).result.succeeded());
        VERIFY_CONTAINS(runCase("g++", "races.cu", "missingBarrier", ignoring).text, "[emu-shared-race]");
    }

    void aLargeProgramIsCheckedWhereFaultsLive_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("lastBlock") << "global-out-of-bounds";
        QTest::newRow("pastTheEndInOneLongBlock") << "global-out-of-bounds";
        QTest::newRow("gridTooSmall") << "unwritten-result";
        QTest::newRow("edgeOfGrid") << "index-out-of-bounds";
        QTest::newRow("lateKernel") << "global-race";
    }

    void aLargeProgramIsCheckedWhereFaultsLive()
    {
        QFETCH(QString, id);
        REQUIRE_COMPILER("g++");
        const CommandOutput ran = runCase("g++", "../large.cu", QTest::currentDataTag());
        VERIFY_CONTAINS(ran.text, QRegularExpression(R"(^Problem: \S*large.cu:\d+: .*\[emu-)" + id));
        QCOMPARE(ran.result.exitCode, 1);
    }

    void whatWasNotCheckedIsSaid()
    {
        REQUIRE_COMPILER("g++");
        const CommandOutput ran = runCase("g++", "../large.cu", "writtenUnchecked");
        QVERIFY2(ran.result.succeeded(), qPrintable(ran.text));
        VERIFY_CONTAINS(ran.text, QRegularExpression(R"(^Note: This program ran 65536 blocks.*emu-partly-checked)"));
        QCOMPARE(runCase("g++", "../large.cu", "writtenUnchecked").text, ran.text);
    }

    void theBudgetCanBeChosen()
    {
        REQUIRE_COMPILER("g++");
        for (const QString budget : {"", "all", "none"}) {
            const CommandOutput ran = runCase("g++", "../large.cu", "sameVariables", {{"WARPDESK_EMU_BUDGET", budget}});
            QVERIFY2(ran.result.succeeded(), qPrintable(ran.text));
            QCOMPARE(ran.text.contains("emu-partly-checked"), budget.isEmpty());
        }
        QVERIFY(runCase("g++", "races.cu", "globalIncrement", {{"WARPDESK_EMU_BUDGET", "none"}}).result.succeeded());
    }

    void theOrderCanBeChosen()
    {
        REQUIRE_COMPILER("g++");
        const auto inOrder = [this](const QString& order, const QString& file, const QString& name) {
            return runCase("g++", file, name, {{"WARPDESK_EMU_ORDER", order}});
        };
        QCOMPARE(inOrder("", "../large.cu", "printsTheOrder").text.trimmed(), "0 1 209");
        QCOMPARE(inOrder("reverse", "../large.cu", "printsTheOrder").text.trimmed(), "209 208 0");
        QCOMPARE(inOrder("shuffled", "../large.cu", "printsTheOrder").text.trimmed(), "118 107 204");
        for (const QString order : {"reverse", "shuffled"}) {
            const CommandOutput alone = inOrder(order, "races.cu", "volatileWarp");
            QVERIFY(alone.result.succeeded());
            VERIFY_CONTAINS(alone.text, "[emu-one-block]");
            const CommandOutput waited = inOrder(order, "../large.cu", "waitsForEarlierBlocks");
            VERIFY_CONTAINS(waited.text, "[emu-order-not-possible]");
            QVERIFY(waited.result.succeeded());
        }
    }

    void workOnTheDeviceIsCounted()
    {
        REQUIRE_COMPILER("g++");
        QCOMPARE(runCase("g++", "../large.cu", "countsWork").text.trimmed(), "1 3");
    }

    void failuresUnnoticedFailEmuReleaseToo()
    {
        REQUIRE_COMPILER("g++");
        for (const QString name : {"tooManyThreads", "assertionUnnoticed", "copyToNowhere"})
            verifyFinding(marksOf("control.cu", name).first(), runCase("g++", "control.cu", name, {}, "--emu-release"));
    }

    void findingsCanBeEvents()
    {
        REQUIRE_COMPILER("g++");
        const CommandOutput ran = runCase("g++", "bounds.cu", "oneTooFar", {{"WARPDESK_EMU_EVENTS", "1"}});
        const QJsonObject event = QJsonDocument::fromJson(ran.text.section("@@warpdesk 1 ", 1).toUtf8()).object();
        QCOMPARE(event["id"].toString(), "emu-global-out-of-bounds");
        QCOMPARE(event["arguments"].toVariant().toStringList(),
            (QStringList{"bounds.cu:7", "(1,0,0)", "(36,0,0)", "4", "400", "400", "bounds.cu:13"}));
    }
};

WARPDESK_TEST(EmulatorFaultsTest)
#include "emulator_faults_test.moc"
