#include "core/base/files.h"
#include "core/base/output_kind.h"
#include "core/run/measured_card.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Cards' files, the shipped cards, and the Card that a speed test makes.
class CardTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const std::function<Card()>& make)
    {
        try {
            return "accepted " + make().id;
        } catch (const InputError& error) {
            return error.message();
        }
    }

    static Run speedTestWithout(const QString& series)
    {
        Run run = recordedRun(speedTestId);
        run.points.removeIf([&](const Point& point) { return point.series == series; });
        return run;
    }

private slots:
    void versionOneOpensWhole()
    {
        const Card card = parseCard(sample("card-v1.json"));
        QCOMPARE(card.name, "The lab’s H100");
        QCOMPARE(json::parseObject(cardAsFile(card)), json::parseObject(sample("card-v1.json")));
        QCOMPARE(outputKindOf(cardAsFile(card)), OutputKind::Card);
    }

    void shippedCardsAreFoundHoweverTheyAreTyped()
    {
        QCOMPARE(shippedCards().size(), 5);
        QCOMPARE(shippedCards().first(), defaultCard());
        for (const Card& card : shippedCards()) {
            QCOMPARE(loadCard(card.id.toUpper()), card);
            QCOMPARE(loadCard(card.name), card);
            QCOMPARE(card.basis == CardBasis::Measured, card.id.startsWith('h'));
            const Chip chip = findChip({card.architecture / 10, card.architecture % 10}).value();
            QCOMPARE(card.floatLanes, chip.fp32Lanes);
            QCOMPARE(card.doubleLanes, chip.fp64Lanes);
        }
        QCOMPARE(loadCard(" RTX 3060 ").id, "rtx3060");
        VERIFY_CONTAINS(refusalOf([] { return loadCard("a100"); }), "h100, h200, rtx3060, rtx4060-laptop, t4");
    }

    void aFileOpensAsNotepadSavesIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("course card.json");
        writeFile(path, "\xEF\xBB\xBF" + sample("card-v1.json").replace("\n", "\r\n"));
        QCOMPARE(loadCard(path), parseCard(sample("card-v1.json")));
        writeFile(path, sample("run-v1.json"));
        VERIFY_CONTAINS(refusalOf([&] { return loadCard(path); }), "course card.json as a card. It is not a");
    }

    void aBadEditIsNamed_data()
    {
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("reason");
        QTest::newRow("clockHertz") << QJsonValue(1.98) << "1.98 is not between";
        QTest::newRow("memoryBytes") << QJsonValue(80) << "80 is not between";
        QTest::newRow("floatLanes") << QJsonValue(0) << "0 is not between 1 and 4096";
        QTest::newRow("tensorOperationsPerSecond") << QJsonValue(-1) << "-1 is not between";
        QTest::newRow("multiprocessors") << QJsonValue(13.2) << "not a whole number";
        QTest::newRow("l2Bytes") << QJsonValue("50 MB") << "wrong type";
        QTest::newRow("copySeconds") << QJsonValue(QJsonValue::Undefined) << "missing";
        QTest::newRow("name") << QJsonValue("two\nlines") << "one line";
        QTest::newRow("basis") << QJsonValue("guess") << "data-sheet";
    }

    void aBadEditIsNamed()
    {
        QFETCH(const QJsonValue, value);
        QFETCH(const QString, reason);
        const QString field = QTest::currentDataTag();
        QJsonObject document = json::parseObject(sample("card-v1.json"));
        document.insert(field, value);
        const QString refusal = refusalOf([&] { return parseCard(json::compact(document)); });
        VERIFY_CONTAINS(refusal, field + ": ");
        VERIFY_CONTAINS(refusal, reason);
    }

    void theVariableHoldsEveryNumberAndThenTheName()
    {
        const Card card = parseCard(sample("card-v1.json"));
        const QString text = cardVariable(card);
        QVERIFY(text.endsWith(" name=The lab’s H100"));
        Card::numbers(card, [&](const char* key, auto value, double /*least*/, double /*most*/) {
            const QString written = (' ' + text).section(QString(" %1=").arg(key), 1).section(' ', 0, 0);
            QCOMPARE(written.toDouble(), static_cast<double>(value));
        });
    }

    void theRecordedSpeedTestMakesTheShippedH100()
    {
        Card card = measuredCard(recordedRun(speedTestId));
        QCOMPARE(std::exchange(card.id, defaultCard().id), "nvidia-h100-80gb-hbm3");
        card.name = defaultCard().name;
        QCOMPARE(cardAsFile(card), cardAsFile(defaultCard()));
    }

    void anUnknownChipsLanesComeFromItsRates()
    {
        Run run = recordedRun(speedTestId);
        run.machine.gpus.first().capability = {15, 0};
        const Card card = measuredCard(run);
        QCOMPARE((QList{card.floatLanes, card.integerLanes, card.doubleLanes}), (QList{128, 64, 64}));
    }

    void aCardMayLackTensorCoresAndPageFaults()
    {
        Run pascal = speedTestWithout("tensor");
        pascal.machine.gpus.first().capability = {6, 1};
        QCOMPARE(measuredCard(pascal).tensorOperationsPerSecond, 0);
        QCOMPARE(measuredCard(pascal).specialLanes, 32);
        const Run windows = speedTestWithout("managed-up");
        QVERIFY(qAbs(measuredCard(windows).managedBytesPerSecond / speedsOf(windows)[2].measured.value() - 1) < 1e-3);
    }

    void onlyAWholeSpeedTestOnAGpuMakesACard()
    {
        VERIFY_CONTAINS(refusalOf([] { return measuredCard(speedTestWithout("pinned-up")); }), "device, pinned");
        Run run = recordedRun(speedTestId);
        run.outcome = Outcome::Cancelled;
        VERIFY_CONTAINS(refusalOf([&] { return measuredCard(run); }), "has finished on a real GPU");
        run.outcome = Outcome::Completed;
        run.origin = Origin::Emulated;
        VERIFY_CONTAINS(refusalOf([&] { return measuredCard(run); }), "has finished on a real GPU");
    }
};

WARPDESK_TEST(CardTest)
#include "card_test.moc"
