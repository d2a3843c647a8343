// Each file in samples/verdicts gets its right verdict under default settings. samples/README.md says how they are
// marked.

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/project/exercises.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/project_window.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

struct Case {
    explicit Case(const QString& name)
        : file(name)
        , text(sample("verdicts/" + name))
    {
    }

    [[nodiscard]] bool isIn(const char* kind) const { return file.dir().dirName() == kind; }
    [[nodiscard]] bool isRight() const { return file.fileName().startsWith("right-"); }

    // Empty if these name the Finding and one of the lines that the file says they should.
    [[nodiscard]] QString missIn(const QStringList& ids, const QList<Diagnostic>& diagnostics) const
    {
        const QString finding = QString(text).section("// Finding: ", 1).section('\n', 0, 0);
        // After a wrong result on a GPU, it is Check that looks for the line.
        const bool isLeftToCheck
            = finding.startsWith("emu-") && ids.contains("try-check") && !thisMachine().gpus.isEmpty();
        if (!finding.isEmpty() && !ids.contains(finding) && !isLeftToCheck)
            return "no " + finding + " among " + ids.join(' ');
        const QByteArrayList lines = text.split('\n');
        const auto isAtFault = [&](const Diagnostic& each) {
            return each.severity == Severity::Blocker && lines.value(each.line - 1).contains("// fault");
        };
        const bool namesLine = !isIn("programs") || isRight() || std::ranges::any_of(diagnostics, isAtFault);
        return namesLine ? QString() : "no marked line is named by " + ids.join(' ');
    }

    QFileInfo file;
    QByteArray text;
};

void addCases(const QString& folder, const std::function<bool(const QString&)>& isWanted = {})
{
    for (const QString kind : {"programs", "benchmarks", "exercises"})
        for (const QString& name :
            QDir(installedPath("tests/samples/verdicts/" + folder + kind)).entryList(QDir::Files))
            if (!isWanted || isWanted(name))
                QTest::newRow(qPrintable(folder + kind + '/' + name));
}

} // namespace

class VerdictsTest : public QObject {
    Q_OBJECT

    // Benchmarks share one project, and exercises another, so that the harness is compiled once for each.
    QString place(const Case& each)
    {
        if (each.isIn("programs")) {
            writeFile(m_parent.filePath(each.file.fileName()), each.text);
            return m_parent.filePath(each.file.fileName());
        }
        if (each.isIn("benchmarks")) {
            writeFile(m_benchmark + "/kernel.cu", each.text);
            return m_benchmark;
        }
        for (const SourceFile& file : exerciseSources(":/exercises/" + each.file.fileName().section("--", 0, 0)))
            writeFile(m_exercise + '/' + file.path, file.path == "kernel.cuh" ? each.text : file.contents);
        return m_exercise;
    }

    QTemporaryDir m_parent;
    QString m_benchmark;
    QString m_exercise;

private slots:
    void initTestCase()
    {
        REQUIRE_EMULATOR_COMPILER();
        m_benchmark = makeProject(m_parent, "benchmark", {"--template", "benchmark", "--system", "make"});
        m_exercise = makeProject(m_parent, "exercise", {"--template", "exercise-histogram", "--system", "make"});
    }

    void onTheCommandLine_data()
    {
        QTest::addColumn<bool>("unused");
        addCases({});
        if (runsEverything())
            addCases("more/");
    }

    void onTheCommandLine()
    {
        const Case each(QTest::currentDataTag());
        const ScopedVariable noGpu(
            "CUDA_VISIBLE_DEVICES", each.isIn("programs") ? std::optional<QString>("-1") : std::nullopt);
        const QString path = place(each);
        const CommandResult ran = callWarpdesk({"run", path, "--json"}, {});
        QVERIFY2(ran.exitCode == (each.isRight() ? 0 : 1), qPrintable(ran.messages));
        const QJsonObject document = json::parseObject(ran.output);
        const auto diagnostics = json::read<QList<Diagnostic>>(document["diagnostics"].toArray());
        QCOMPARE(each.missIn(idsOf(json::read<QList<Finding>>(document["findings"])), diagnostics), "");
        if (each.isRight() && (each.isIn("programs") || runsEverything()))
            QCOMPARE(callWarpdesk({"run", path, "--check"}, {}).exitCode, 0);
        if (each.isIn("programs") || !document.contains("verdict"))
            return;
        QCOMPARE(document["verdict"].toString(), each.isRight() ? "right" : "wrong");
        QCOMPARE(nameOf(verdictOf(parseRun(ran.output))), document["verdict"].toString());
    }

    void inTheWindow_data()
    {
        QTest::addColumn<bool>("unused");
        static const QRegularExpression oneOfEachKind("floyd-min|sum-no-atomic|host-function|wrong-no-atomic");
        addCases({}, [](const QString& name) { return runsEverything() || name.contains(oneOfEachKind); });
        if (runsEverything())
            addCases("more/");
    }

    void inTheWindow()
    {
        const Case each(QTest::currentDataTag());
        const ScopedVariable noGpu(
            "CUDA_VISIBLE_DEVICES", each.isIn("programs") ? std::optional<QString>("-1") : std::nullopt);
        ProjectApp app;
        app.page()->open(place(each));
        const WorkResult result = app.press("runProject");
        QVERIFY2(result.outcome == (each.isRight() ? Outcome::Completed : Outcome::Failed), qPrintable(app.output()));
        QCOMPARE(each.missIn(idsOf(result.findings), result.diagnostics), "");
        if (const std::optional<Run>& run = app.page()->workbench()->run())
            QCOMPARE(verdictOf(*run), each.isRight() ? RunVerdict::Right : RunVerdict::Wrong);
    }
};

WARPDESK_TEST(VerdictsTest)
#include "verdicts_test.moc"
