#include "core/base/locations.h"
#include "core/results/run_loading.h"
#include "core/results/run_store.h"
#include "tests/support/class_runs.h"
#include "tests/support/support.h"

#include <QProcess>

using namespace warpdesk;
using namespace warpdesk::test;

class RunStoreTest : public QObject {
    Q_OBJECT

    static QStringList namesOf(const LoadedRuns& loaded)
    {
        QStringList names;
        for (const RunEntry& entry : loaded.entries)
            names << entry.name;
        return names;
    }

    static void startKeeper(QProcess& keeper, int count)
    {
        keeper.start(installedPath(programFile("tests/run-keeper")), {QString::number(count)});
    }

    static QStringList pathsFrom(QProcess& keeper)
    {
        return QString::fromUtf8(keeper.readAllStandardOutput()).split('\n').filter(".json");
    }

private slots:
    void init() { QDir(keptRuns().folder()).removeRecursively(); }

    void aKeptRunComesBackWhole()
    {
        const Run run = slowedRun(1, "mine");
        const LoadedRuns loaded = loadKeptRuns({keepRun(run)});
        QCOMPARE(runDocument(loaded.entries.value(0).run), runDocument(run));
    }

    void theSampleWithANameAndAHostOpens()
    {
        const QByteArray stored = sample("run-v1-named.json");
        const Run run = parseRun(stored);
        QCOMPARE(runDocument(run), json::parseObject(stored));
        QCOMPARE((QStringList{run.name, run.project, run.host}), (QStringList{"张三", "race", "lab"}));
    }

    void renamingKeepsFieldsFromALaterVersion()
    {
        const QString path = keepRun(slowedRun(1));
        replaceIn(path, "{", R"({"later": 7,)");
        renameKeptRun(path, "  =1+1 ");
        QCOMPARE(namesOf(loadKeptRuns(keptRuns().paths())), QStringList{"=1+1"});
        QCOMPARE(json::parseObject(readFile(path))["later"].toInt(), 7);
        VERIFY_CONTAINS(errorOf([&] { renameKeptRun(path, QString(201, 'x')); }), "at most 200");
    }

    void aDeletedRunCanBeRestoredForThirtyDays()
    {
        const QString path = keepRun(slowedRun(1));
        const auto age = [](const QString& file) {
            QFile old(file);
            QVERIFY(old.open(QIODevice::ReadWrite)
                && old.setFileTime(QDateTime::currentDateTime().addDays(-31), QFile::FileModificationTime));
        };
        age(path);
        keptRuns().cleanUp();
        keptRuns().moveToTrash(path);
        QVERIFY(keptRuns().paths().isEmpty() && openRuns({keptRuns().folder()}).entries.isEmpty());
        keptRuns().cleanUp();
        keptRuns().restoreFromTrash(path);
        QCOMPARE(keptRuns().paths(), QStringList{path});
        keptRuns().moveToTrash(path);
        age(keptRuns().folder() + "/.trash/" + QFileInfo(path).fileName());
        keptRuns().cleanUp();
        VERIFY_CONTAINS(errorOf([&] { keptRuns().restoreFromTrash(path); }), "Cannot move");
    }

    void beingKilledWhileSavingLosesNoEarlierRun()
    {
        QStringList promised;
        for (int round = 0; round < 12; ++round) {
            QProcess keeper;
            startKeeper(keeper, 100'000);
            QVERIFY(keeper.waitForReadyRead(patienceMilliseconds));
            QThread::usleep(1'700UL * round);
            keeper.kill();
            keeper.waitForFinished();
            promised << pathsFrom(keeper);
        }
        const QStringList kept = keptRuns().paths();
        QVERIFY(promised.size() >= 12);
        for (const QString& path : std::as_const(promised))
            QVERIFY2(kept.contains(path), qPrintable(path));
        QCOMPARE(loadKeptRuns(kept).entries.size(), kept.size());
    }

    void twoCopiesKeepAllTheirRuns()
    {
        std::array<QProcess, 2> keepers;
        for (QProcess& keeper : keepers)
            startKeeper(keeper, 40);
        for (QProcess& keeper : keepers)
            QVERIFY(keeper.waitForFinished(patienceMilliseconds));
        QCOMPARE(loadKeptRuns(keptRuns().paths()).entries.size(), 80);
    }

    void aClassFolderOpensAndNamesWhatItSkips()
    {
        const QTemporaryDir folder;
        const QByteArray whole = json::indented(runDocument(slowedRun(1)));
        writeFile(folder.filePath("s10.json"), whole);
        writeFile(folder.filePath("李 四.JSON"), "\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"));
        writeFile(folder.filePath("cut.json"), whole.left(999));
        writeFile(folder.filePath("newer.json"), R"({"format": "warpdesk-run", "version": 2})");
        writeFile(folder.filePath("notes.txt"), "not a Run");
        saveRun(folder.filePath("negative.json"), slowedRun(-1));
        saveRun(folder.filePath("late/a.json"), slowedRun(1, "mine"));
        saveRun(folder.filePath("late/b.json"), slowedRun(1, "mine"));

        const LoadedRuns loaded = openRuns({folder.path(), folder.filePath("s10.json")});
        QCOMPARE(namesOf(loaded), (QStringList{"mine (late/a)", "mine (late/b)", "s10", "李 四"}));
        QCOMPARE(loaded.skipped.size(), 3);
        VERIFY_CONTAINS(loaded.skipped[0].path + loaded.skipped[0].reason, "cut.jsonIt is not valid JSON");
        VERIFY_CONTAINS(loaded.skipped[1].reason, "not a possible time");
        VERIFY_CONTAINS(loaded.skipped[2].path + loaded.skipped[2].reason, "newer.jsonA newer Warpdesk");
    }

    void filesOfOneNameAreCalledAfterTheirFolders()
    {
        const QTemporaryDir folder;
        for (const char* student : {"ana", "bo"})
            saveRun(folder.filePath(student) + "/run.json", slowedRun(1));
        QCOMPARE(namesOf(openRuns({folder.path()})), (QStringList{"ana", "bo"}));
    }

    void everyLessonHasARecordingToCompareWith()
    {
        const QList<RunEntry> recorded = recordedEntries();
        for (const Lesson& lesson : describeBenchProgram(builtInLessonsProgram()).lessons)
            QVERIFY2(
                std::ranges::any_of(recorded, [&](const RunEntry& entry) { return entry.run.lesson.id == lesson.id; }),
                qPrintable(lesson.id));
    }
};

WARPDESK_TEST(RunStoreTest)
#include "run_store_test.moc"
