#include "core/replay/array_names.h"

#include <QRegularExpression>
#include <QtEndian>

namespace warpdesk {
namespace {

// The nearest declaration above the step.
QString dynamicSharedName(const Replay& replay, const ReplayStep& step)
{
    static const QRegularExpression declaration(R"(\bextern\b[^;]*\b__shared__\b[^;]*?(\w+)\s*\[\s*\])");
    const QStringList lines = replay.files.value(step.file).lines;
    for (int line = step.line; line > 0; --line)
        if (const QRegularExpressionMatch match = declaration.match(lines.value(line - 1)); match.hasMatch())
            return match.captured(1);
    return {};
}

// A line writes to the first array that it names. What it reads can be told only if one other name is left.
QString nameOnLine(const Replay& replay, const ReplayStep& step, const WarpRequest& request)
{
    static const QRegularExpression indexed(R"(([A-Za-z_]\w*(?:(?:\.|->)\w+)*)\s*\[)");
    QStringList names;
    for (const QRegularExpressionMatch& match : indexed.globalMatch(replay.sourceOf(step).section("//", 0, 0)))
        names << match.captured(1);
    names.removeDuplicates();
    const bool writes = std::ranges::any_of(
        step.requests, [&](const auto& each) { return each.kind != AccessKind::Load && each.array != request.array; });
    names = request.kind != AccessKind::Load ? names.mid(0, 1) : names.mid(writes ? 1 : 0);
    for (const ReplayArray& array : replay.arrays)
        names.removeAll(array.name);
    return names.size() == 1 ? names.first() : QString();
}

// As an integer, any float but zero is at least 2^23 away from zero.
bool holdsReals(const WarpRequest& request)
{
    for (qsizetype top = request.bytes - 4; top + 4 <= request.values.size(); top += request.bytes)
        if (std::abs(qint64{qFromLittleEndian<qint32>(request.values.constData() + top)}) >= 1 << 23)
            return true;
    return false;
}

void learnFromRequest(ReplayArray& array, const WarpRequest& request)
{
    if (request.bytes > 8 || (array.elementBytes > 0 && array.elementBytes < request.bytes))
        return;
    array.elementBytes = request.bytes;
    if (array.numbers != Numbers::Real)
        array.numbers = request.bytes < 4 ? Numbers::Unsigned : holdsReals(request) ? Numbers::Real : Numbers::Signed;
}

} // namespace

void nameArraysFromSource(Replay& replay)
{
    QList<bool> isUntyped;
    for (const ReplayArray& array : std::as_const(replay.arrays))
        isUntyped << array.name.isEmpty();
    QSet<std::pair<int, int>> tried; // arrays and lines
    for (const ReplayStep& step : std::as_const(replay.steps)) {
        for (const WarpRequest& request : step.requests) {
            ReplayArray& array = replay.arrays[request.array];
            if (isUntyped[request.array])
                learnFromRequest(array, request);
            if (!array.name.isEmpty() || tried.contains({request.array, step.line}))
                continue;
            tried.insert({request.array, step.line});
            array.name = array.isShared ? dynamicSharedName(replay, step) : nameOnLine(replay, step, request);
        }
    }
    for (qsizetype index = 0; index < replay.arrays.size(); ++index)
        if (replay.arrays[index].name.isEmpty())
            replay.arrays[index].name = QString("array%1").arg(index + 1);
}

} // namespace warpdesk
