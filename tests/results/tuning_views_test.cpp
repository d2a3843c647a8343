#include "core/base/output_kind.h"
#include "core/tune/trial_table.h"
#include "core/tune/tune_invocation.h"
#include "core/tune/tuning_chart.h"
#include "core/tune/tuning_exports.h"
#include "core/tune/tuning_text.h"
#include "core/tune/tuning_words.h"
#include "tests/support/made_up_tuning.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class TuningViewsTest : public QObject {
    Q_OBJECT

    // Its times are left in, to show that no view gives them away.
    static Tuning emulated()
    {
        Tuning tuning = madeUpTuning();
        tuning.conditions.origin = Origin::Emulated;
        tuning.conditions.device.reset();
        tuning.checks->sanitizer = Coverage::None;
        return tuning;
    }

    static QString titlesOf(const TrialTable& table)
    {
        QStringList titles;
        for (const TrialTable::Column& column : table.columns())
            titles << column.title;
        return titles.join('|');
    }

    static QString rowText(const TrialTable& table, qsizetype row)
    {
        QStringList cells;
        for (qsizetype column = 0; column < table.columns().size(); ++column)
            cells << table.cell(row, column);
        return cells.join('|');
    }

    static QString orderOf(const TrialTable& table)
    {
        QString settings;
        for (qsizetype row = 0; row < table.rowCount(); ++row)
            settings += QString::number(table.trialAt(row).setting);
        return settings;
    }

private slots:
    void theHeadlineNamesTheBestAndItsTies()
    {
        Tuning tuning = madeUpTuning();
        QCOMPARE(describeTuning(tuning),
            "TILE=16, block=32x8 is among the fastest: 1 ms at 2048 × 2048. It ties with TILE=16, block=16x16: their "
            "times cannot be told apart. The slowest takes 4× as long. Right so far: 4 of the 8 tried. Still to try: "
            "1.");
        QCOMPARE(describeTuningChecks(tuning),
            "For the best setting: compute-sanitizer and the CPU emulator found no race or memory error at 64. The "
            "others had only their results checked.");
        QCOMPARE(whyNoBest(tuning), "");
        QCOMPARE(describeWritten(tuning, {"main.cu"}), "Wrote TILE=16, block=32x8 into main.cu.");

        tuning = emptyTuning({"TILE=8,16"});
        tuning.trials = {timedTrial(0, 1.05), timedTrial(1, 1)};
        tuning.best = 1;
        QCOMPARE(describeTuning(tuning), "TILE=16 is the fastest: 1 ms at 2048 × 2048.");
        QCOMPARE(describeTuningChecks(tuning),
            "Those marked correct had only their results checked, and may still have a race.");
    }

    void noViewHasABestTooSoon_data()
    {
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<bool>("isEmulated");
        QTest::addColumn<QString>("reason");
        QTest::newRow("running") << Outcome::Running << false << "until the search ends";
        QTest::newRow("cancelled") << Outcome::Cancelled << false << "was cancelled";
        QTest::newRow("failed") << Outcome::Failed << false << "the search failed";
        QTest::newRow("no GPU") << Outcome::Completed << true << "only a GPU";
    }

    void noViewHasABestTooSoon()
    {
        QFETCH(const Outcome, outcome);
        QFETCH(const bool, isEmulated);
        QFETCH(const QString, reason);
        Tuning tuning = isEmulated ? emulated() : madeUpTuning();
        tuning.outcome = outcome;
        VERIFY_CONTAINS(whyNoBest(tuning), reason);
        VERIFY_CONTAINS(describeTuning(tuning), "4 of the 8 tried");
        const QString text = tuningAsText(tuning);
        QVERIFY2(!text.contains(QRegularExpression(R"(\b(best|tie|fastest)\b|compute-sanitizer)")), qPrintable(text));
        QVERIFY(!tuningAsCsv(tuning).contains(",best,"));
        QVERIFY(tuningAsJson(tuning)["best"].isNull());
        QCOMPARE(tuningAsJson(tuning)["ties"].toArray(), QJsonArray());
        QCOMPARE(std::ranges::count(makeHeatMap(tuning, {0, 1}).heat.cells, Leader::None, &HeatCell::lead), 9);
    }

    void theEmulatorGivesOnlyVerdicts()
    {
        const Tuning tuning = emulated();
        QCOMPARE(titlesOf(TrialTable(tuning)), "TILE|block|Verdict|Cause");
        QCOMPARE(describeTuningChecks(tuning),
            "Results were checked up to 2048 × 2048. The CPU emulator found no race or memory error at 64.");
        const QJsonValue first = tuningAsJson(tuning)["trials"].toArray().first();
        QVERIFY(first["medianSeconds"].isNull() && first["resources"].isNull());
        VERIFY_CONTAINS(tuningAsCsv(tuning), "\n0,8,16x16,correct,,,,,,,,,,,tiled,2048,emulated,");
        const Chart chart = makeHeatMap(tuning, {0, 1});
        QCOMPARE(chart.heat.at(0, 0).mark, CellMark::Tick);
        QCOMPARE(chart.heat.slowest, 0);
        VERIFY_CONTAINS(chart.warning, "Emulated");
    }

    void theTableLeadsWithTheBestAndSorts()
    {
        TrialTable table(madeUpTuning());
        QCOMPARE(titlesOf(table), "TILE|block|Verdict|Time|Of best|Registers|Spills|Shared|Occupancy|Cause");
        QCOMPARE(orderOf(table), "43106257");
        QCOMPARE(rowText(table, 0), "16|32x8|best|1 ms|100%|32|0 B|2 KiB|75%|");
        QCOMPARE(rowText(table, 1), "16|16x16|tie|1.01 ms|99%|32|0 B|2 KiB|75%|");
        QCOMPARE(rowText(table, 2), "8|32x8|correct|2.5 ms|40%|32|48 B|2 KiB|75%|");
        QCOMPARE(rowText(table, 4),
            "32|16x16|did not build|–|–|–|–|–|–|The build failed. /home/alice/products/main.cu(7): error: too much "
            "shared data");
        table.sortBy(3, Qt::DescendingOrder);
        QCOMPARE(orderOf(table), "01346257");
        table.sortBy(0, Qt::AscendingOrder); // 8 before 16
        QCOMPARE(orderOf(table), "10243567");
        QCOMPARE(table.rowOf(4), 3);
        QCOMPARE(table.rowOf(8), -1);
    }

    void theTextStopsAtTwentyRows()
    {
        const QString text = tuningAsText(crowdedTuning({10, 10}));
        QCOMPARE(text.count(" KiB "), 20);
        VERIFY_CONTAINS(text, "The rest: 73 correct, 7 wrong.");
        VERIFY_CONTAINS(text, "A=2, B=3: wrong (the first of 7)\nProblem: ");
        VERIFY_CONTAINS(text, "93 of 100 settings are right.");
        VERIFY_CONTAINS(tuningAsText(madeUpTuning()), "error: too much shared data");
    }

    void theJsonHasEverySettingInOrder()
    {
        const QJsonObject document = tuningAsJson(madeUpTuning());
        const QJsonArray trials = document["trials"].toArray();
        QStringList verdicts;
        for (const auto& trial : trials)
            verdicts << trial.toObject().value("verdict").toString();
        QCOMPARE(verdicts.join(' '), "correct correct launch-failed correct correct hung build-failed wrong untried");
        QCOMPARE(trials[1]["settings"].toObject(), (QJsonObject{{"TILE", "8"}, {"block", "32x8"}}));
        QCOMPARE(trials[1]["medianSeconds"].toDouble(), 0.0025);
        QCOMPARE(trials[1]["resources"]["localBytes"].toInt(), 48);
        QVERIFY(trials[1]["cause"].isNull() && trials[8]["medianSeconds"].isNull());
        QVERIFY(!trials[6]["cause"]["seen"].toString().isEmpty());
        VERIFY_CONTAINS(trials[6]["cause"]["evidence"].toString(), "/home/USER/products/main.cu");
        QCOMPARE(document["best"].toInt(), 4);
        QCOMPARE(document["ties"].toArray(), QJsonArray{3});
        QCOMPARE(document["size"].toInt(), 2048);
        QCOMPARE(document["origin"].toString(), "measured");
        QCOMPARE(document["outcome"].toString(), "completed");
    }

    void theCsvIsSafeAndKnownAgain()
    {
        Tuning tuning = madeUpTuning();
        tuning.series = "=1+1, 快";
        const QByteArray csv = tuningAsCsv(tuning);
        const QStringList lines = QString::fromUtf8(csv).trimmed().split("\r\n");
        QCOMPARE(lines.size(), 10);
        QCOMPARE(lines[5],
            "4,16,32x8,correct,0.001,0.00099,0.00101,1,best,32,0,2048,0.75,,\"'=1+1, 快\",2048,measured,release,"
                + tuning.conditions.gpu()->name);
        QCOMPARE(lines[0].count(','), lines[5].count(',') - 1);
        VERIFY_CONTAINS(lines[7], ",The build failed. /home/USER/products/main.cu(7): error: too much shared data,");
        VERIFY_CONTAINS(lines[9], "8,32,64x32,untried,,");
        QCOMPARE(outputKindOf(csv), OutputKind::Numbers);
        QCOMPARE(outputKindOf("setting,verdict\n1,mine\n"), std::nullopt);
    }

    void theHeatMapHasAMarkForEachVerdict()
    {
        const Tuning tuning = madeUpTuning();
        const Chart chart = makeHeatMap(tuning, defaultHeatAxes(tuning.space));
        QCOMPARE(chart.title, "products: Tuning");
        VERIFY_CONTAINS(chart.subtitle, "“tiled”  ·  2048 × 2048  ·  NVIDIA H100");
        QCOMPARE(chart.x.label + ' ' + chart.y.label, "TILE block");
        QCOMPARE(chart.footnote, "");
        QCOMPARE(chart.heat.at(1, 1).lead, Leader::Best);
        QCOMPARE(chart.heat.at(1, 0).lead, Leader::Tie);
        QCOMPARE(chart.heat.at(0, 1).seconds, 0.0025);
        QCOMPARE(chart.heat.at(2, 1).mark, CellMark::Cross);
        QCOMPARE(chart.heat.at(2, 2).mark, CellMark::Blank);
        QCOMPARE(chart.heat.fastest, 0.001);
        QCOMPARE(chart.heat.slowest, 0.004);
        QStringList key;
        for (const HeatMap::KeyEntry& entry : chart.heat.key)
            key << entry.label;
        QCOMPARE(key.join(", "), "best, tie, did not build, could not launch, hung, wrong, not tried");
    }

    void aCellShowsTheBestOverWhatIsNotOnAnAxis()
    {
        const Chart strip = makeHeatMap(madeUpTuning(), {0});
        QCOMPARE(strip.heat.cells.size(), 3);
        QCOMPARE(strip.heat.at(0, 0).setting, 1);
        QCOMPARE(strip.heat.at(1, 0).setting, 4);
        QCOMPARE(strip.heat.at(2, 0).mark, CellMark::Slash);
        QCOMPARE(strip.footnote, "Each cell shows its best setting over all values of block.");

        const Tuning fixed = emptyTuning({"A=1", "B=1,2"});
        QCOMPARE(defaultHeatAxes(fixed.space), HeatAxes{1});
        QCOMPARE(makeHeatMap(fixed, {1}).footnote, "Every setting has A=1.");
    }

    void aRequestBecomesACommand()
    {
        WorkRequest work;
        work.project.path = "/tmp/products";
        work.device = 1;
        const TuneOptions options{parseSearchSpace({"TILE=8..32"}, "16×16"), "512", "naive", std::chrono::seconds(60)};
        QCOMPARE(tuneCommandFor(makeTuneRequest(work, options), Remote{"lab"}).arguments.join(' '),
            "tune /tmp/products --define TILE=8,16,32 --blocks 16x16 --size 512 --step naive --budget 60 --device 1 "
            "--on lab");
        work.buildsHere = true;
        VERIFY_CONTAINS(errorOf([&] { return makeTuneRequest(work, options); }), "needs a CUDA toolkit");
        QCOMPARE(suggestSetting("#define ON 1\r\n#define TILE 16 // a side\r\n"), "TILE=8,16,32");
        QCOMPARE(suggestSetting("constexpr int ROWS = 4;\n"), "ROWS=2,4,8");
        QCOMPARE(suggestSetting("// #define TILE 16\n#define HALF 2.5\n"), "");
    }
};

WARPDESK_TEST(TuningViewsTest)
#include "tuning_views_test.moc"
