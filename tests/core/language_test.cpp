#include "core/base/files.h"
#include "core/doctor/checkup_report.h"
#include "core/doctor/device_report.h"
#include "core/results/exports.h"
#include "core/retrofit/change_plan.h"
#include "core/run/lesson_text.h"
#include "core/run/load_charts.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "tests/support/support.h"

#include <QTranslator>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// Marks every string, for as long as it lives.
class OtherLanguage : public QTranslator {
public:
    OtherLanguage() { QCoreApplication::installTranslator(this); }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int /*n*/) const override
    {
        return "译" + QString::fromUtf8(source);
    }
};

QByteArrayList documents()
{
    Run emulated = recordedRun("scan");
    emulated.origin = Origin::Emulated;
    emulated.host = "lab";
    const QList<RunEntry> entries{entryFor(recordedRun("scan")), entryFor(emulated)};
    return {runsAsCsv(entries), runsAsGoogleBenchmark(entries), json::compact(comparisonAsJson(compareGroup(entries))),
        deviceReport(emulated.machine, ReportFormat::Json), json::compact(checkupAsJson({})),
        loadCharts(recordedRun(sustainedLoadId)).first().curves.first().id.toUtf8()};
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void documentsAndIdsAreTheSameInEveryLanguage()
    {
        const QByteArrayList english = documents();
        const OtherLanguage other;
        QCOMPARE(documents(), english);
    }

    void wordsFollowASwitch()
    {
        const QString english = lessonText("scan").title;
        const OtherLanguage other;
        QCOMPARE(lessonText("scan").title, "译" + english);
        QCOMPARE(untranslatedLessonText("scan").title, english);
    }

    void anUpgradeWritesAndListsEnglish()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("k.cu"), "texture<float, 2> table;\nvoid f() { cudaThreadExit(); }\n");
        const OtherLanguage other;
        const ChangePlan plan = planChange({Action::Upgrade, folder.path()});
        QCOMPARE(plan.removedUses.size(), 2);
        VERIFY_CONTAINS(plan.changes.at(0).after->bytes, "{ cudaDeviceReset(); }");
        QVERIFY(!plan.removedUses[0].replacement.contains("译"));
        VERIFY_CONTAINS(plan.removedUses[0].describe(), "译" + plan.removedUses[0].replacement);
    }
};

WARPDESK_TEST(LanguageTest)
#include "language_test.moc"
