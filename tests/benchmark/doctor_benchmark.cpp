#include "core/base/files.h"
#include "core/base/locations.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/app.h"
#include "ui/doctor/doctor_page.h"

namespace warpdesk::benchmark {
namespace {

using Steady = std::chrono::steady_clock;

constexpr int rounds = 5;
constexpr qsizetype logBytes = 50'000'000;

// Those samples over and over, with every fourth line numbered so that no two stretches are alike, and the cause last.
QByteArray longLogOf(const QStringList& samples)
{
    QByteArrayList lines;
    for (const QString& name : QDir(installedPath("tests/samples/logs")).entryList(samples))
        lines << test::sample("logs/" + name).split('\n');
    QByteArray log;
    for (qsizetype line = 0; log.size() < logBytes; ++line)
        log += lines[line % lines.size()] + (line % 4 == 0 ? " [" + QByteArray::number(line) + "]\n" : "\n");
    return log + test::sample("logs/no-kernel-image--1.log");
}

QStringList measureExplain(const QString& title, const QStringList& samples)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("long.log"), longLogOf(samples));
    QByteArray output;
    const QString time = timeText(medianTime([&] {
        output = test::callWarpdesk({"explain", "long.log"}, folder.path()).output;
    }));
    return {"warpdesk explain, 50 MB of " + title + (output.contains("[no-kernel-image]") ? "" : ", cause MISSED"),
        time, "2 s"};
}

Rows measurePage()
{
    test::App app;
    app.openPage("Doctor");
    const Checkup& checkup = app.find<DoctorPage>()->checkup();
    test::waitUntil([&] { return checkup.isComplete(); });
    QList<Seconds> first;
    QList<Seconds> four;
    QList<Seconds> all;
    for (int round = 0; round < rounds; ++round) {
        const auto clicked = Steady::now();
        app.click("checkAgain");
        for (const auto& [link, times] :
            {std::pair{Link::Toolkit, &first}, {Link::Driver, &four}, {Link::TestRun, &all}}) {
            test::waitUntil([&, awaited = link] { return checkup[awaited].health != Health::Pending; });
            *times << Steady::now() - clicked;
        }
    }
    return {{"Doctor page: first findings", timeText(medianOf(first)), "1 s"},
        {"Doctor page: GPU and driver too", timeText(medianOf(four))},
        {"Doctor page: full check, " + nameOf(checkup.health()), timeText(medianOf(all)), "6 s"}};
}

} // namespace

Rows measureDoctor()
{
    const QString doctor = timeText(medianTime([] { return test::callWarpdesk({"doctor"}, {}); }));
    return measurePage() << QStringList{"warpdesk doctor", doctor, "6 s"}
                         << measureExplain("build output", {"none--1.log", "none--2.log"})
                         << measureExplain("near misses", {"none--*.log"});
}

} // namespace warpdesk::benchmark
