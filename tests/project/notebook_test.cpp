#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/notebook/portable_build.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/project_window.h"
#include "ui/results/results_page.h"
#include "ui/widgets/file_saver.h"

#include <QFileDialog>
#include <QSignalSpy>
#include <QTableView>

using namespace warpdesk;
using namespace warpdesk::test;

class NotebookTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] CommandResult save(const QStringList& arguments) const
    {
        return callWarpdesk(QStringList{"run", "--notebook", "n.ipynb"} + arguments, m_folder->path());
    }

    [[nodiscard]] QByteArray notebook() const { return readFile(m_folder->filePath("n.ipynb")); }

    void write(const QString& name, const QByteArray& contents) const
    {
        makeFolder(QFileInfo(m_folder->filePath(name)).path());
        writeFile(m_folder->filePath(name), contents);
    }

    // Runs every cell in the folder "there", and then `afterwards`. Gives what they print.
    [[nodiscard]] QString runCells(const QString& afterwards = {}) const
    {
        const QString there = m_folder->filePath("there");
        makeFolder(there);
        const QString script = "import json\nfor cell in json.load(open('../n.ipynb', encoding='utf-8'))['cells']:\n"
                               "    if cell['cell_type'] == 'code': exec(cell['source'])\n";
        const CommandOutput ran = runPatiently({"python3", {"-c", script + afterwards}, there, {{"TMPDIR", there}}});
        if (!ran.result.succeeded())
            qFatal("A cell failed: %s", qPrintable(ran.text));
        return ran.text;
    }

    // The same, with the emulator's compiler for nvcc and a driver that describes an H100.
    [[nodiscard]] QString runCellsOnDoubles(const QString& afterwards = {}) const
    {
        write("tools/nvcc",
            "#!/bin/sh\ncase $1 in\n--version) echo 'release 12.5, V12.5.82' ;;\n"
            "--list-gpu-arch) echo compute_75 compute_89 compute_100 ;;\n*) exec "
                + joinForShell({emulatorCompiler()}).toUtf8() + " --emu-release \"$@\" ;;\nesac\n");
        write("tools/compute-sanitizer", "#!/bin/sh\n");
        for (const char* tool : {"tools/nvcc", "tools/compute-sanitizer"})
            QFile::setPermissions(m_folder->filePath(tool), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const FakeDriver driver("ready");
        const ScopedVariable path("PATH", m_folder->filePath("tools") + ':' + qEnvironmentVariable("PATH"));
        return runCells(afterwards);
    }

    [[nodiscard]] QStringList savedFiles(const QString& pattern) const
    {
        QStringList paths;
        for (const QFileInfo& file : QDir(m_folder->filePath("there")).entryInfoList({pattern}))
            paths << file.filePath();
        return paths;
    }

    [[nodiscard]] static QString saveThrough(const App& app, const QString& button, const QString& path)
    {
        QTimer::singleShot(0, [&] {
            auto* dialog = app.window.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        app.click(button);
        waitUntil([&] { return QFile::exists(path); });
        return readFile(path);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        forgetSettings();
    }

    void withNoGpuTheCellsSayHowToGetOne_data()
    {
        QTest::addColumn<QString>("work");
        for (const char* work : {"matmul", "race", "k.cu"})
            QTest::newRow(work) << work;
    }

    void withNoGpuTheCellsSayHowToGetOne()
    {
        REQUIRE_LINUX("Python");
        QFETCH(const QString, work);
        std::ignore = makeProject(*m_folder, "race", {"--template", "benchmark"});
        write("k.cu", "int main() {}\n");
        QCOMPARE(save({work}).exitCode, 0);
        for (const QString& path : {m_folder->path(), installedPath({})})
            QVERIFY2(!notebook().contains(path.toUtf8()), "it names nothing of this machine");
        const FakeDriver driver("no-device");
        const QString printed = runCells();
        VERIFY_CONTAINS(printed, "There is no GPU here");
        VERIFY_CONTAINS(printed, "Runtime > Change runtime type");
        QCOMPARE(savedFiles("*.json"), QStringList());
    }

    void aBenchmarkIsBuiltForTheCardAndAnEditIsJudgedAfresh()
    {
        REQUIRE_EMULATOR_COMPILER();
        std::ignore = makeProject(*m_folder, "race", {"--template", "benchmark", "--system", "make", "--arch", "75"});
        QCOMPARE(save({"race", "--sizes", "1k,3k"}).exitCode, 0);
        const QString printed = runCellsOnDoubles(
            "import time; time.sleep(1)\n"
            "steps.write('kernel.cu', (steps.folder / 'kernel.cu').read_text().replace('a[i] + b[i]', 'a[i] - b[i]'))\n"
            "steps.plot(); steps.run(sizes=[1000]); steps.plot(); steps.offer_run()\n"
            "source = (steps.folder / 'kernel.cu').read_text().replace('a[i] - b[i]', 'a[i] + b[i]')\n"
            "steps.write('kernel.cu', source.replace('auto& a =', 'if (count > 1000) abort(); auto& a ='))\n"
            "steps.run(sizes=[1000, 3000])");
        VERIFY_CONTAINS(printed, "[program-crashed]");
        QVERIFY2(!printed.contains("[stopped-during]"), "a size that has ended is not blamed");
        VERIFY_CONTAINS(printed, "-arch=sm_89");
        VERIFY_CONTAINS(printed, "Every result matches the CPU. Races and memory errors were not looked for.");
        VERIFY_CONTAINS(printed, "There is no Run yet");
        QCOMPARE(savedFiles("*.svg").size(), 1);
        const Run right = parseRun(readFile(savedFiles("*.json").value(0)));
        QCOMPARE(verdictOf(right), RunVerdict::Right);
        QCOMPARE(right.sweep.sizes, QList<qint64>({1000, 3000}));
        QCOMPARE(right.gpu()->cores(), 16'896);
        QCOMPARE(describeTargets(right.profile.targets), "sm_89");
        QVERIFY(!right.checks && right.project == "race");
        const Run wrong = parseRun(readFile(savedFiles("*.json").value(1)));
        QCOMPARE(idsOf(wrong.findings).join(' '), "wrong-result sanitizer-could-not-check");
        QCOMPARE(wrong.points.last().verdict, Verdict::Wrong);
    }

    void theUsersTextStaysText()
    {
        REQUIRE_EMULATOR_COMPILER();
        write("common/gbk.h", "// \xD6\xD0\xCE\xC4\n#define ONE \"one\\\\\"\n");
        write("作业/quotes.h", "// \x27\x27\x27\n#define TWO \"two\"");
        write("作业/-it's \"$x\".cu",
            "\xEF\xBB\xBF#include <cstdio>\r\n#include \"../common/gbk.h\"\r\n#include \"quotes.h\"\r\n"
            "int main(int, char** v) { printf(\"%s|%s|%s|%c|中\\n\", ONE, TWO, v[1], getchar()); }");
        write("input", "z");
        QCOMPARE(save({"作业/-it's \"$x\".cu", "--input", "input", "--", "a\"]) $HOME\\"}).exitCode, 0);
        const QString printed = runCellsOnDoubles();
        VERIFY_CONTAINS(printed, "one\\|two|a\"]) $HOME\\|z|中");
    }

    void onAGpuItGivesARunAndItsVerdict_data()
    {
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<RunVerdict>("verdict");
        QTest::newRow("lesson") << "reduction"
                                << "" << RunVerdict::Right;
        QTest::newRow("benchmark") << "race"
                                   << "" << RunVerdict::Right;
        QTest::newRow("wrong") << "race"
                               << "verdicts/benchmarks/wrong-no-atomic.cu" << RunVerdict::Wrong;
    }

    void onAGpuItGivesARunAndItsVerdict()
    {
        REQUIRE_GPU();
        REQUIRE_LINUX("Python");
        QFETCH(const QString, work);
        QFETCH(const QString, kernel);
        QFETCH(const RunVerdict, verdict);
        std::ignore = makeProject(*m_folder, "race", {"--template", "benchmark"});
        if (!kernel.isEmpty())
            write("race/kernel.cu", sample(kernel));
        QCOMPARE(save({work, "--sizes", "1k,1M"}).exitCode, 0);
        const QString printed = runCells();
        QVERIFY2(!savedFiles("*.json").isEmpty(), qPrintable(printed));
        const Run run = parseRun(readFile(savedFiles("*.json").first()));
        QCOMPARE(verdictOf(run), verdict);
        QCOMPARE(run.origin, Origin::Measured);
        QCOMPARE(run.gpu()->peakBytesPerSecond(), thisMachine().gpus.first().peakBytesPerSecond());
        QCOMPARE(savedFiles("*.svg").size(), verdict == RunVerdict::Right ? 1 : 0);
    }

    void itsRunOpensInResults()
    {
        write("run.json", sample("run-v1-notebook.json"));
        const App app;
        app.openPage("Results");
        const QAbstractItemModel* runs = app.find<ResultsPage>()->findChild<QTableView*>("runs")->model();
        const int before = runs->rowCount();
        app.find<ResultsPage>()->open({m_folder->filePath("run.json")});
        QTRY_COMPARE(runs->rowCount(), before + 1);
        VERIFY_CONTAINS(describeVerdict(parseRun(sample("run-v1-notebook.json"))), "compute-sanitizer found no fault");
    }

    void pastedTextIsNamedBeforeTheUpload()
    {
        write("k.cu", sample("pasted/smart-quotes.cu"));
        VERIFY_CONTAINS(save({"k.cu"}).messages, "k.cu:15");
    }

    void aNotebookThatWasEditedIsNotReplaced()
    {
        QCOMPARE(save({"scan"}).exitCode, 0);
        QCOMPARE(save({"matmul"}).exitCode, 0);
        const QByteArray edited = notebook().replace("steps.plot()", "steps.plot() # mine");
        write("n.ipynb", edited);
        QCOMPARE(save({"matmul"}).exitCode, 2);
        QCOMPARE(notebook(), edited);
    }

    void whatCannotTravelIsRefusedWithItsCause()
    {
        write("theirs/theirs.pro", "SOURCES = main.cpp\n");
        write("large/Makefile", "all:\n");
        write("large/mesh.bin", QByteArray(mostPortableBytes, 'x'));
        VERIFY_CONTAINS(save({"./theirs"}).messages, "Use CMake or a Makefile");
        VERIFY_CONTAINS(save({"./large"}).messages, "mesh.bin");
        VERIFY_CONTAINS(save({"scan", "--arch", "86"}).messages, "--arch does not go with --notebook");
        VERIFY_CONTAINS(save({"scan", "--type", "emu-debug"}).messages, "runs on a GPU");
        QVERIFY(!QFile::exists(m_folder->filePath("n.ipynb")));
    }

    void theWindowSavesWhatTheCommandLineDoes()
    {
        ProjectApp app;
        app.openLesson("Vector add");
        QCOMPARE(save({"vector-add"}).exitCode, 0);
        QCOMPARE(saveThrough(app, "lessonNotebook", m_folder->filePath("lesson.ipynb")), QString(notebook()));

        write("k.cu", "int main() { return 1; }\n");
        app.openPage("Project");
        app.page()->open(m_folder->filePath("k.cu"));
        app.retype("1", "42");
        QVERIFY(saveThrough(app, "notebook", m_folder->filePath("own.ipynb")).contains("return 42;"));
    }
};

WARPDESK_TEST(NotebookTest)
#include "notebook_test.moc"
