#include "tests/benchmark/benchmark.h"
#include "tests/support/user_project.h"

#include <QXmlStreamReader>

namespace warpdesk::benchmark {
namespace {

struct Case {
    QString title;
    Action action;
    QString sample;
    QString item; // every one of which the plan must change
};

struct Times {
    Seconds planning;
    Seconds reading; // the peer: Qt's reader, which only passes over the same file
};

Times measure(const Case& each, int items)
{
    const test::UserProject project(each.sample);
    QByteArray listed;
    QByteArray filtered;
    for (int index = 0; index < items; ++index) {
        listed += each.item.arg(index).toUtf8();
        filtered += QString("    <ClCompile Include=\"src\\file%1.cpp\"><Filter>Source</Filter></ClCompile>\n")
                        .arg(index)
                        .toUtf8();
    }
    test::replaceIn(project.path("demo.vcxproj"), "    <ClCompile Include=\"main.cpp\"",
        listed + "    <ClCompile Include=\"main.cpp\"");
    project.write("demo.vcxproj.filters", "<Project>\n  <ItemGroup>\n" + filtered + "  </ItemGroup>\n</Project>\n");
    return {medianTime([&] {
                if (unifiedDiff(project.plan(each.action).changes).count("\n+") < items)
                    qFatal("The plan missed some items");
            }),
        medianTime([&] {
            for (QXmlStreamReader reader(project.read("demo.vcxproj")); !reader.atEnd();)
                reader.readNext();
        })};
}

} // namespace

Rows measurePlanning()
{
    const QString condition = "Condition=\"'$(Configuration)|$(Platform)'=='Debug|";
    const QList<Case> cases{{"add-cuda, with an x64 platform to copy", Action::AddCuda, "vs2013-win32-pch",
                                "    <ClCompile Include=\"src\\file%1.cpp\">\r\n      <PrecompiledHeader " + condition
                                    + "Win32'\">NotUsing</PrecompiledHeader>\r\n    </ClCompile>\r\n"},
        {"upgrade, with an architecture on each", Action::Upgrade, "vs2015-cuda8-stale",
            "    <CudaCompile Include=\"src\\file%1.cu\">\n      <CodeGeneration " + condition
                + "x64'\">compute_30,sm_30</CodeGeneration>\n    </CudaCompile>\n"}};
    Rows rows;
    for (const Case& each : cases) {
        const Times small = measure(each, 5'000);
        const Times large = measure(each, 50'000);
        rows.append({each.title + ": 5,000 items", timeText(small.planning), "1 s"});
        rows.append({"  50,000 items",
            timeText(large.planning) + ", " + QString::number(large.planning / small.planning, 'f', 1) + "×",
            "about 10×"});
        rows.append({"  QXmlStreamReader alone", timeText(small.reading) + " and " + timeText(large.reading)});
    }
    return rows;
}

} // namespace warpdesk::benchmark
