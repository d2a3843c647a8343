// A Trace file, through everything that studies it and exports it.

#include "core/base/files.h"
#include "core/trace/trace_exports.h"
#include "core/trace/trace_file.h"
#include "core/trace/trace_words.h"
#include "tests/fuzz/mutators.h"

#include <QJsonDocument>

namespace warpdesk::fuzz {

QByteArrayList seeds()
{
    return {readFile(recordedTracePath("streams"))};
}

QByteArray mutate(const QByteArray& input, QRandomGenerator& random)
{
    return json::compact(mutateJson(QJsonDocument::fromJson(input).object(), random));
}

void exercise(const QByteArray& input)
{
    const Trace trace = parseTrace(input);
    for (const TraceStudy& study : studyEachStep(trace))
        std::ignore = describeConditions(trace) + titleOf(study) + studyAsText(study);
    std::ignore = traceAsChromeEvents(trace);
}

} // namespace warpdesk::fuzz
