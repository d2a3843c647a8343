#include "core/tune/code_values.h"
#include "core/tune/journal.h"
#include "core/tune/judging.h"
#include "core/tune/search_order.h"
#include "core/work/data_files.h"
#include "tests/support/user_project.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The parts of the tuner that compile nothing.
class SearchTest : public QObject {
    Q_OBJECT

    static Project benchIn(const UserProject& folder, const QByteArray& code)
    {
        folder.write("kernel.cu", code);
        Manifest manifest;
        manifest.kind = ProgramKind::Bench;
        return {folder.folder, BuildSystem::Make, manifest};
    }

    static TuningTrial timed(qint64 setting, double median, double spread = 0)
    {
        return {setting, TrialVerdict::Correct,
            Timing{Clock::Events, Seconds(median), Seconds(median - spread), Seconds(median + spread), {}, {}}};
    }

private slots:
    void settingsAreNumberedInTheOrderOfTheLists()
    {
        const SearchSpace space = parseSearchSpace({"TILE = 32， 8,8", "ROWS=1..4"}, "16 × 16, 256");
        QCOMPARE(space.count(), 12);
        QCOMPARE(space.describe(0), "TILE=32, ROWS=1, block=16x16");
        QCOMPARE(space.describe(11), "TILE=8, ROWS=4, block=256");
        QCOMPARE(space.settingAt(space.placesOf(7)), 7);
    }

    void badListsAreRefused()
    {
        const auto errorFor = [](const QStringList& defines, const QString& blocks = {}) {
            return errorOf([&] { return parseSearchSpace(defines, blocks); });
        };
        VERIFY_CONTAINS(errorFor({}), "nothing to vary");
        VERIFY_CONTAINS(errorFor({"TILE="}), "has no values");
        VERIFY_CONTAINS(errorFor({"TILE=8,,16"}), "empty place");
        VERIFY_CONTAINS(errorFor({"2D=8"}), "not a name");
        VERIFY_CONTAINS(errorFor({"TILE=$(ls)"}), "cannot be");
        VERIFY_CONTAINS(errorFor({"A=1", "A=2"}), "twice");
        VERIFY_CONTAINS(errorFor({}, "16x0"), "not a block");
        QStringList tenEach;
        for (const char* name : {"A", "B", "C", "D", "E", "F"})
            tenEach << QString(name) + "=0,1,2,3,4,5,6,7,8,9";
        VERIFY_CONTAINS(errorFor(tenEach), "1000000 settings");
    }

    void aValueGoesWhereTheCodeDefinesIt_data()
    {
        QTest::addColumn<QByteArray>("before"); // with @ for the value
        QTest::addColumn<QByteArray>("value");
        const auto row = [](const char* code, const char* value = "16") {
            QTest::newRow(code) << QByteArray(code) << QByteArray(value);
        };
        row("#define TILE @\nint x[TILE];");
        row("\xEF\xBB\xBF#define TILE @\n");
        row("#ifndef TILE\r\n#  define TILE @ // caf\xE9\r\n#endif\r\n", "(4 * 4)");
        row("constexpr int TILE = @; // TILE = 4", "1 << 4");
        row("static const unsigned ROWS = 2, TILE = @, TILES = 3;", "std::max(4, 16)");
        row("constexpr int TILE{@};");
        row("enum { ROWS = 2, TILE = @ };");
        row("using TILE = @;", "double");
        row("/* #define TILE 4 */ const int TILE =@; bool b = TILE == 4; int c = s.TILE = 1;");
    }

    void aValueGoesWhereTheCodeDefinesIt()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, value);
        const UserProject folder;
        const CodeValues values(
            benchIn(folder, QByteArray(before).replace('@', value)), parseSearchSpace({"TILE=8"}, {}));
        QCOMPARE(values.filesFor(0, true).size(), 1);
        QCOMPARE(values.filesFor(0, true).first().bytes(), before.replace('@', "8"));
        QCOMPARE(values.flagsFor(0, {"-DTILES=1"}), QStringList{"-DTILES=1"});
        QCOMPARE(values.flagsFor(0, {"-D", "TILE=1"}), (QStringList{"-D", "TILE=8"}));
    }

    void aNameThatIsOnlyUsedBecomesAFlag()
    {
        const UserProject folder;
        const Project project = benchIn(folder, "int x[TILE]; // ROWS");
        QCOMPARE(CodeValues(project, parseSearchSpace({"TILE=8"}, {})).flagsFor(0, {}), QStringList{"-DTILE=8"});
        VERIFY_CONTAINS(errorOf([&] { CodeValues(project, parseSearchSpace({"ROWS=8"}, {})).requireAllUsed(); }),
            "never uses ROWS");
        VERIFY_CONTAINS(errorOf([&] { CodeValues(project, parseSearchSpace({}, "64")).requireAllUsed(); }),
            "never asks for the block");
    }

    void onlyTheWinnerHasItsBlockWritten()
    {
        const UserProject folder;
        const QByteArray code = "void f(bench::Comparison& c) { c.block(f(1), 2); c.blockSize(); matrix.block(1, 2); }";
        const CodeValues values(benchIn(folder, code), parseSearchSpace({}, "32x8"));
        QCOMPARE(values.filesFor(0, false).first().bytes(), code);
        QCOMPARE(values.filesFor(0, true).first().bytes(),
            "void f(bench::Comparison& c) { c.block(32, 8); c.blockSize(256); matrix.block(1, 2); }");
    }

    void aDataFileOfTheWrongSizeIsRefusedWithNoBuild()
    {
        const UserProject folder;
        folder.write("a.bin", QByteArray(24, 0));
        const auto errorFor
            = [&](const QByteArray& code) { return errorOf([&] { requireFittingDataFiles(benchIn(folder, code)); }); };
        VERIFY_CONTAINS(
            errorFor(R"(c.input<float>(2 * 4, "a.bin");)"), "a.bin has 24 bytes, but 8 elements of 4 bytes");
        VERIFY_CONTAINS(errorFor(R"(constexpr int n = 5; c.inOut<double>(n, "a.bin");)"), "5 elements of 8 bytes");
        VERIFY_CONTAINS(errorFor(R"(c.input<float4>("a.bin");)"), "2 elements of 16 bytes");
        QCOMPARE(errorFor(R"(c.input<std::uint16_t>(3 * 4, "a.bin"); // c.input<int>(1, "a.bin");)"), "");
        QCOMPARE(errorFor(R"(int n = 5; n = 6; c.input<float>(n, "a.bin"); c.input<Own>(7, "a.bin");)"), "");
    }

    void theSearchClosesInOnTheBestOfALargeSpace()
    {
        QStringList values;
        for (int value = 0; value < 20; ++value)
            values << QString::number(value);
        Tuning tuning;
        tuning.space
            = parseSearchSpace({"A=" + values.join(','), "B=" + values.join(','), "C=" + values.join(',')}, {});
        for (QList<qint64> batch = nextSettings(tuning, 16); tuning.trials.size() < 400;) {
            // As in a search, a batch is chosen before the times of the one before are known.
            for (const qint64 setting : std::exchange(batch, nextSettings(tuning, 16, batch))) {
                QVERIFY(tuning.trialOf(setting) == nullptr);
                const QList<qsizetype> at = tuning.space.placesOf(setting);
                tuning.trials << timed(setting,
                    static_cast<double>(1 + std::abs(at[0] - 13) + std::abs(at[1] - 2) + std::abs(at[2] - 19)));
                std::ranges::sort(tuning.trials, {}, &TuningTrial::setting);
            }
        }
        QCOMPARE(tuning.space.describe(timedTrials(tuning).first().setting), "A=13, B=2, C=19");
    }

    void timesThatCannotBeToldApartAreTies()
    {
        const QList trials{
            timed(0, 100), timed(1, 100.9), timed(2, 103), timed(3, 104, 5), TuningTrial{4, TrialVerdict::Wrong}};
        QCOMPARE(tiesWith(trials[0], trials), (QList<qint64>{1, 3}));
    }

    void aStoredJournalServesOtherLists()
    {
        const QList<TuningTrial> trials
            = parseJournal(sample("tuning-journal-1.json"), parseSearchSpace({"TILE=64,32,16"}, {}));
        QCOMPARE(trials.size(), 2);
        QCOMPARE(trials[0].verdict, TrialVerdict::LaunchFailed);
        QCOMPARE(trials[1].setting, 2);
        QCOMPARE(trials[1].timing->median, Seconds(0.002));
        QVERIFY(!trials[1].wasRetimed);
    }

    void shapesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(formatShapes(parseShapes("512 x 1k × 64； 8X8X2^4")), "512x1000x64,8x8x16");
        QVERIFY(parseShapes("1k..4M").isEmpty());
        Lesson lesson;
        lesson.dimensions = {"M", "N", "K"};
        VERIFY_CONTAINS(errorOf([&] { return makeSweep(lesson, "4x4", {}); }), "one number for each of M×N×K");
    }
};

WARPDESK_TEST(SearchTest)
#include "search_test.moc"
