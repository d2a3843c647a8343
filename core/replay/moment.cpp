#include "core/replay/moment.h"

namespace warpdesk {
namespace {

Moment::Kind momentKindOf(const Finding& finding)
{
    const auto isAnyOf = [&](std::initializer_list<FindingId> ids) { return std::ranges::count(ids, finding.id) > 0; };
    if (isAnyOf({FindingId::EmuSharedRace, FindingId::EmuGlobalRace, FindingId::EmuHarmlessRace}))
        return Moment::Kind::Race;
    if (isAnyOf({FindingId::EmuGlobalOutOfBounds, FindingId::EmuVariableOutOfBounds,
            FindingId::EmuDynamicSharedOutOfBounds, FindingId::EmuIndexOutOfBounds}))
        return Moment::Kind::OutOfBounds;
    if (isAnyOf({FindingId::EmuDivergentBarrier, FindingId::EmuSkippedBarrier}))
        return Moment::Kind::Barrier;
    return Moment::Kind::Other;
}

// A thread and a line, as a Finding's arguments name them.
class Suspect {
public:
    Suspect(const Replay& replay, const QString& place, const QString& blockIndex, const QString& threadIndex)
        : block(static_cast<int>(replay.blocks.indexOf(Triple::fromText(blockIndex).value_or(Triple{-1}))))
        , thread(replay.blockSize.placeOf(Triple::fromText(threadIndex).value_or(Triple{-lanesInWarp})))
        , m_replay(replay)
        , m_file(place.section(':', 0, -2).section('/', -1))
        , m_line(place.section(':', -1).toInt())
    {
    }

    [[nodiscard]] bool isIn(const ReplayStep& step) const
    {
        return step.block == block && thread >= 0 && step.hasThread(thread);
    }
    [[nodiscard]] bool isAt(const ReplayStep& step) const
    {
        return isIn(step) && step.line == m_line && m_replay.files.value(step.file).name() == m_file;
    }
    [[nodiscard]] bool made(const Touch& touch) const
    {
        return touch.thread == thread && isAt(m_replay.steps[touch.step]);
    }
    [[nodiscard]] MarkedThread at(int step, AccessKind kind = AccessKind::Load) const
    {
        return {block, thread, step, kind};
    }
    // Its steps for which `isWanted` holds.
    template <typename IsWanted>
    [[nodiscard]] QList<int> steps(IsWanted isWanted) const
    {
        QList<int> found;
        for (int step = 0; step < m_replay.steps.size(); ++step)
            if (isIn(m_replay.steps[step]) && isWanted(m_replay.steps[step]))
                found << step;
        return found;
    }

    int block;
    int thread;

private:
    const Replay& m_replay;
    QString m_file;
    int m_line;
};

// The reader comes first, since it is the one that gets a wrong value. Of two writers, the later one does.
std::optional<Moment> raceOver(
    const Touch& one, const ReplayStudy& study, int array, const Suspect& a, const Suspect& b)
{
    const QList<ReplayStep>& steps = study.replay().steps;
    for (const Touch& other : study.cellsOf(array).touchesOf(one.cell)) {
        const bool isUnordered = a.block != b.block || steps[one.step].phase == steps[other.step].phase;
        if (!isUnordered || (!one.writes() && !other.writes()) || !b.made(other))
            continue;
        Moment moment{Moment::Kind::Race, {a.at(one.step, one.kind), b.at(other.step, other.kind)}, array, one.cell};
        if (one.writes() && (!other.writes() || other.step > one.step))
            moment.threads.swapItemsAt(0, 1);
        return moment;
    }
    return std::nullopt;
}

std::optional<Moment> findRace(const ReplayStudy& study, const Suspect& a, const Suspect& b)
{
    std::optional<Moment> earliest;
    for (int array = 0; array < study.replay().arrays.size(); ++array)
        for (const Touch& touch : study.cellsOf(array).touches())
            if (const std::optional<Moment> race = a.made(touch) ? raceOver(touch, study, array, a, b) : std::nullopt)
                if (!earliest || race->threads.first().step < earliest->threads.first().step)
                    earliest = race;
    return earliest;
}

// The first time that one waits at a barrier which the other does not come to.
std::optional<Moment> findDivergence(const Replay& replay, const Suspect& waiter, const Suspect& other)
{
    for (const int waits : waiter.steps([&](const ReplayStep& step) { return waiter.isAt(step); })) {
        const ReplayStep& barrier = replay.steps[waits];
        const QList<int> meanwhile = other.steps([&](const ReplayStep& step) { return step.phase <= barrier.phase; });
        if (meanwhile.isEmpty())
            continue;
        const ReplayStep& last = replay.steps[meanwhile.last()];
        if (last.isBarrier && last.phase == barrier.phase && last.line == barrier.line && last.file == barrier.file)
            continue;
        const auto named = std::find_if(
            meanwhile.rbegin(), meanwhile.rend(), [&](int step) { return other.isAt(replay.steps[step]); });
        return Moment{
            Moment::Kind::Barrier, {waiter.at(waits), other.at(named != meanwhile.rend() ? *named : meanwhile.last())}};
    }
    return std::nullopt;
}

std::optional<Moment> findFault(const ReplayStudy& study, Moment::Kind kind, const Suspect& suspect)
{
    const Replay& replay = study.replay();
    for (int array = 0; array < replay.arrays.size(); ++array)
        for (const Touch& touch : study.cellsOf(array).touches())
            if (!study.cellsOf(array).isInBounds(touch.cell) && suspect.made(touch))
                return Moment{kind, {suspect.at(touch.step, touch.kind)}, array, touch.cell};
    const QList<int> steps = suspect.steps([&](const ReplayStep& step) { return suspect.isAt(step); });
    if (steps.isEmpty() || replay.isCutShort)
        return std::nullopt;
    return Moment{kind, {suspect.at(kind == Moment::Kind::OutOfBounds ? steps.last() : steps.first())}};
}

} // namespace

bool canBeReplayed(const Finding& finding)
{
    return momentKindOf(finding) != Moment::Kind::Other || finding.id == FindingId::EmuUnwrittenShared
        || finding.id == FindingId::SanitizerMemcheck || finding.id == FindingId::SanitizerRacecheck
        || finding.id == FindingId::SanitizerSynccheck;
}

QList<Triple> blocksNamedBy(const Finding& finding)
{
    QList<Triple> blocks;
    for (const int argument : {1, momentKindOf(finding) == Moment::Kind::Race ? 4 : 1})
        if (const auto block = Triple::fromText(finding.arguments.value(argument)); block && !blocks.contains(*block))
            blocks << *block;
    return blocks;
}

std::optional<Moment> findMoment(const ReplayStudy& study)
{
    const Replay& replay = study.replay();
    if (!replay.problem)
        return std::nullopt;
    const auto suspect = [&replay, &words = replay.problem->arguments](int place, int block, int thread) {
        return Suspect(replay, words.value(place), words.value(block), words.value(thread));
    };
    const Moment::Kind kind = momentKindOf(*replay.problem);
    if (kind == Moment::Kind::Race)
        return findRace(study, suspect(0, 1, 2), suspect(3, 4, 5));
    if (kind == Moment::Kind::Barrier)
        return findDivergence(replay, suspect(0, 1, 2), suspect(3, 1, 4));
    return findFault(study, kind, suspect(0, 1, 2));
}

} // namespace warpdesk
