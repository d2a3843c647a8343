#pragma once

#include "core/base/files.h"
#include "core/run/run_file.h"

namespace warpdesk::test {

// The recorded one, as if it had been measured on a machine that takes `factor` times as long.
[[nodiscard]] inline Run slowedRun(double factor, const QString& name = {}, const QString& lesson = "reduction")
{
    Run run = recordedRun(lesson);
    run.origin = Origin::Measured;
    run.name = name;
    for (Point& point : run.points)
        for (Seconds* time : {&point.timing->median, &point.timing->lowerQuartile, &point.timing->upperQuartile})
            *time *= factor;
    return run;
}

inline void saveRun(const QString& path, const Run& run)
{
    makeFolder(path.section('/', 0, -2));
    writeFile(path, json::indented(runDocument(run)));
}

inline const QStringList awkwardNames{"=1+1", "<b>x</b>", "张三"};

} // namespace warpdesk::test
