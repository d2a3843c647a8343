#include "core/trace/trace_exports.h"

#include "core/base/output_kind.h"
#include "core/findings/catalogue.h"
#include "core/machine/anonymiser.h"
#include "core/trace/timeline_rows.h"
#include "core/trace/trace_file.h"
#include "core/trace/trace_words.h"

namespace warpdesk {
namespace {

constexpr qsizetype pieceBytes = 1 << 20;

Trace anonymised(Trace trace)
{
    const Activities activities = std::exchange(trace.activities, {}); // most of its size, and none of its words
    trace = Anonymiser(trace.machine, trace.host).inFields(trace);
    trace.activities = activities;
    return trace;
}

// An object's text without its closing brace, so that numbers can be added to it quickly.
QByteArray opened(const QJsonObject& object)
{
    return json::compact(object).chopped(1);
}

// Spells a count of nanoseconds exactly, in a unit of 10^decimals of them.
QByteArray decimal(Nanoseconds time, int decimals)
{
    const QByteArray digits = QByteArray::number(qint64{time.count()}).rightJustified(decimals + 1, '0');
    return digits.chopped(decimals) + '.' + digits.right(decimals);
}

// The fields that differ between the activities of one Operation, each after a comma.
QByteArray sizeFields(const Activity& activity)
{
    if (activity.gridX > 0)
        return ",\"grid\":[" + QByteArray::number(activity.gridX) + ',' + QByteArray::number(activity.gridY) + ','
            + QByteArray::number(activity.gridZ) + ']';
    return activity.bytes > 0 ? ",\"bytes\":" + QByteArray::number(activity.bytes) : QByteArray();
}

// Likewise those of its estimate, if it has one.
QByteArray estimateFields(const Trace& trace, const Activity& activity)
{
    const LaunchEstimate* estimate = trace.estimateOf(activity);
    if (estimate == nullptr)
        return {};
    if (trace.lacksTime(activity))
        return ',' + opened({{"unknown", estimate->unknown}}).mid(1);
    return ",\"lowSeconds\":" + decimal(estimate->low, 9) + ",\"highSeconds\":" + decimal(estimate->high, 9)
        + ",\"limiter\":\"" + nameOf(estimate->limiter).toUtf8() + '"';
}

void addEstimatedTotals(QJsonObject& row, const LaunchEstimate& longest, const ActivityTotal& total)
{
    if (total.untimed > 0)
        row["unestimatedCount"] = total.untimed;
    if (total.untimed == total.count) {
        row["seconds"] = QJsonValue();
        return;
    }
    row["lowSeconds"] = total.low.count();
    row["highSeconds"] = total.high.count();
    row["limiter"] = nameOf(longest.limiter);
}

// Perfetto shows nothing but an event's name until it is clicked on.
QString chromeNameOf(const Trace& trace, const Operation& operation)
{
    return trace.isEstimated() ? operationLabel(operation) + " (estimated)" : operationLabel(operation);
}

QJsonObject studyAsJson(const TraceStudy& study)
{
    QJsonObject spent;
    for (const TimeUse use : allValues<TimeUse>())
        spent[nameOf(use)] = json::write(study.spent[use]);
    QJsonArray totals;
    for (const ActivityTotal& total : study.totals) {
        QJsonObject row = json::write(study.operationOf(total)).toObject();
        row["count"] = total.count;
        row["seconds"] = total.time.count();
        row["bytes"] = total.bytes;
        if (const LaunchEstimate* estimate = study.trace.estimateOf(study.trace.activities[total.longest]))
            addEstimatedTotals(row, *estimate, total);
        totals << row;
    }
    return {{"summary", headlineOf(study)}, {"timeSpent", spent}, {"totals", totals}};
}

QJsonArray findingsOf(const Trace& trace, const QList<TraceStudy>& studies)
{
    QJsonArray findings = findingsAsJson(trace.findings);
    for (const TraceStudy& study : studies) {
        for (const Bottleneck& bottleneck : study.bottlenecks) {
            QJsonObject finding = findingsAsJson({bottleneck.finding}).first().toObject();
            finding["savingSeconds"] = json::write(bottleneck.saving);
            if (trace.isEstimated())
                finding["origin"] = nameOf(trace.origin);
            if (bottleneck.line.line > 0)
                finding["costlyLine"] = json::write(bottleneck.line);
            if (study.step)
                finding["step"] = study.step->series;
            findings << finding;
        }
    }
    return findings;
}

} // namespace

QByteArray traceAsFile(const Trace& trace)
{
    return json::indented(traceDocument(anonymised(trace)));
}

QByteArray traceAsChromeEvents(const Trace& original)
{
    const Trace trace = anonymised(original);
    QList<std::pair<QByteArray, QByteArray>> starts; // of each Operation's events, and of their arguments
    for (const Operation& operation : trace.operations)
        starts.append({opened({{"ph", "X"}, {"cat", nameOf(operation.kind)}, {"name", chromeNameOf(trace, operation)}}),
            opened(json::write(operation).toObject())});

    QByteArray text = chromeTraceStart
        + json::compact({{"origin", nameOf(trace.origin)}, {"program", trace.program}}).mid(1)
        + ",\n\"displayTimeUnit\":\"ns\",\"traceEvents\":[";
    auto add = [&text, separator = "\n"](
                   const QByteArray& event) mutable { text += std::exchange(separator, ",\n") + event; };
    // Perfetto cannot draw events of one thread that overlap, so each row is a thread of its own.
    const QList<TimelineRow> rows = timelineRowsOf(trace);
    const QStringList labels = laneLabels(trace);
    std::vector<int> rowOf(trace.activities.size());
    for (int number = 1; const TimelineRow& row : rows) {
        const auto name = [&](const char* what, const QJsonObject& arguments) {
            add(json::compact({{"ph", "M"}, {"name", what}, {"pid", 1}, {"tid", number}, {"args", arguments}}));
        };
        name("thread_name", {{"name", labels[row.lane]}});
        name("thread_sort_index", {{"sort_index", number}});
        for (const int index : row.activities)
            rowOf[index] = number;
        ++number;
    }
    const auto placeOf = [&](int index) {
        return ",\"pid\":1,\"tid\":" + QByteArray::number(rowOf[index])
            + ",\"ts\":" + decimal(trace.activities[index].span.start, 3);
    };
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& activity = trace.activities[index];
        if (rowOf[index] == 0)
            continue;
        const auto& [start, arguments] = starts.at(activity.operation);
        const QByteArray timed = trace.lacksTime(activity)
            ? opened({{"ph", "i"}, {"cat", "kernel"}, {"name", trace.operationOf(activity).name + " (not estimated)"}})
            : start + ",\"dur\":" + decimal(activity.span.length(), 3);
        add(timed + placeOf(index) + ",\"args\":" + arguments + sizeFields(activity) + estimateFields(trace, activity)
            + "}}");
        if (activity.cause != Activity::none && rowOf[activity.cause] != 0) {
            const QByteArray flow = R"({"cat":"launch","name":"launch","id":)" + QByteArray::number(index);
            add(flow + R"(,"ph":"s")" + placeOf(activity.cause) + '}');
            add(flow + R"(,"ph":"f","bp":"e")" + placeOf(index) + '}');
        }
    }
    return text += "\n]}\n";
}

void printTraceAsJson(
    const Trace& original, const QJsonObject& extra, const std::function<void(const QByteArray&)>& print)
{
    const Trace trace = anonymised(original);
    const QList<TraceStudy> studies = studyEachStep(trace);
    QJsonObject document = studyAsJson(trace.steps.isEmpty() ? studies.first() : studyTrace(trace));
    QJsonArray steps;
    for (const TraceStudy& study : studies) {
        if (!study.step)
            continue;
        QJsonObject step = studyAsJson(study);
        step["series"] = study.step->series;
        step["startSeconds"] = json::write(study.step->span.start);
        step["seconds"] = json::write(study.step->span.length());
        steps << step;
    }
    document["steps"] = steps;
    document["findings"] = findingsOf(trace, studies);
    for (const QJsonObject& more : {traceDocument(trace), extra})
        for (auto field = more.begin(); field != more.end(); ++field)
            document[field.key()] = field.value();

    QByteArrayList starts;
    for (const Operation& operation : trace.operations)
        starts << opened(json::write(operation).toObject());
    QByteArray text = json::indented(document).trimmed().chopped(1).trimmed() + ",\n    \"activities\": [";
    for (const char* separator = "\n"; const Activity& activity : trace.activities) {
        text += std::exchange(separator, ",\n") + starts.at(activity.operation)
            + ",\"startSeconds\":" + decimal(activity.span.start, 9)
            + ",\"seconds\":" + (trace.lacksTime(activity) ? "null" : decimal(activity.span.length(), 9))
            + estimateFields(trace, activity) + ",\"lane\":" + QByteArray::number(activity.lane) + sizeFields(activity)
            + (activity.cause != Activity::none ? ",\"cause\":" + QByteArray::number(activity.cause) : "") + '}';
        if (text.size() > pieceBytes)
            print(std::exchange(text, {}));
    }
    print(text + "\n    ]\n}\n");
}

} // namespace warpdesk
