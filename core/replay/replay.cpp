#include "core/replay/replay.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/replay/array_names.h"

#include <QRegularExpression>

#include <bit>

namespace warpdesk {
namespace {

bool isSoundRequest(const WarpRequest& request, const Replay& replay)
{
    return request.array >= 0 && request.array < replay.arrays.size() && request.bytes > 0
        && request.offsets.size() == std::popcount(request.lanes)
        && request.values.size() == request.offsets.size() * request.valueBytes();
}

// The program that wrote it is the user's, and may have overwritten anything.
bool isSoundReplay(const Replay& replay)
{
    const auto isSize = [](Triple size) { return std::min({size.x, size.y, size.z}) > 0; };
    const auto isSoundStep = [&](const ReplayStep& step) {
        return step.block >= 0 && step.block < replay.blocks.size() && step.warp >= 0 && step.warp < replay.warpCount()
            && std::ranges::all_of(step.requests, [&](const auto& request) { return isSoundRequest(request, replay); });
    };
    return isSize(replay.gridSize) && isSize(replay.blockSize) && replay.blockSize.count() <= 1024
        && std::ranges::all_of(replay.steps, isSoundStep);
}

} // namespace

std::optional<Triple> Triple::fromText(const QString& text)
{
    static const QRegularExpression pattern(R"(\A\s*\(?(\d{1,9})(?:\s*,\s*(\d{1,9}))?(?:\s*,\s*(\d{1,9}))?\)?\s*\z)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Triple{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
}

LaneSet Replay::lanesOf(int warp) const
{
    const int count = threadCount() - warp * lanesInWarp;
    return count >= lanesInWarp ? ~LaneSet{0} : (LaneSet{1} << count) - 1;
}

QString Replay::sourceOf(const ReplayStep& step) const
{
    return files.value(step.file).lines.value(step.line - 1);
}

Replay readRecording(const QByteArray& json, const std::function<QString(const QString& path)>& textOf)
{
    QJsonObject object = json::parseObject(json);
    const QJsonValue problem = object.take("problem");
    auto replay = json::read<Replay>(object);
    if (!isSoundReplay(replay))
        throw InputError(Tr::tr("The program's recording is damaged."));
    if (problem.isObject())
        replay.problem = findingFromEvent(problem.toObject());
    for (ReplayFile& file : replay.files)
        if (const QString text = textOf(file.path); !text.isEmpty())
            file.lines = QString(text).remove('\r').replace('\t', "    ").split('\n');
    nameArraysFromSource(replay);
    return replay;
}

} // namespace warpdesk
