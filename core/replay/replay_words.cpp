#include "core/replay/replay_words.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"

#include <QMap>

#include <bit>

namespace warpdesk {
namespace {

QStringList dimensionsOf(Triple values, Triple size)
{
    const QStringList all{QString::number(values.x), QString::number(values.y), QString::number(values.z)};
    return all.mid(0, size.z > 1 ? 3 : size.y > 1 ? 2 : 1);
}

QString joinSentences(QStringList sentences)
{
    sentences.removeAll({});
    return sentences.join(' ');
}

// Such as "A (thread 5, in warp 0)".
QString nameOfMarked(const ReplayStudy& study, int which)
{
    const MarkedThread& marked = study.moment()->threads[which];
    return Tr::tr("%1 (%2, in warp %3)")
        .arg(QChar('A' + which), nameOfThread(study.replay(), marked.block, marked.thread),
            QString::number(marked.thread / lanesInWarp));
}

QString lineOfMarked(const ReplayStudy& study, int which)
{
    return QString::number(study.replay().steps[study.moment()->threads[which].step].line);
}

// Empty unless a barrier stands between the lines of the race, and A or B skips it.
QString describeSkippedBarrier(const ReplayStudy& study)
{
    const Replay& replay = study.replay();
    const MarkedThread& a = study.moment()->threads[0];
    const MarkedThread& b = study.moment()->threads[1];
    const ReplayStep& ofA = replay.steps[a.step];
    const auto [firstLine, lastLine] = std::minmax(ofA.line, replay.steps[b.step].line);
    QMap<int, std::pair<bool, bool>> waitsOnLine; // whether A does, and whether B does
    for (const ReplayStep& step : replay.steps) {
        if (step.isBarrier && step.block == a.block && step.phase == ofA.phase && step.file == ofA.file
            && step.line >= firstLine && step.line <= lastLine) {
            waitsOnLine[step.line].first |= step.hasThread(a.thread);
            waitsOnLine[step.line].second |= step.hasThread(b.thread);
        }
    }
    // A thread that is cut short may have been on its way there.
    if (waitsOnLine.isEmpty() || replay.isCutShort)
        return {};
    const auto [aWaits, bWaits] = waitsOnLine.first();
    const QString line = QString::number(waitsOnLine.firstKey());
    if (aWaits == bWaits)
        return aWaits ? QString()
                      : Tr::tr("Both skip the barrier on line %1. All the block's threads must reach it.").arg(line);
    return Tr::tr("%1 waits at the barrier on line %2, but %3 skips it. All the block's threads must reach it.")
        .arg(aWaits ? "A" : "B", line, aWaits ? "B" : "A");
}

QString explainRace(const ReplayStudy& study, bool isTooEarly)
{
    const MarkedThread& a = study.moment()->threads[0];
    const MarkedThread& b = study.moment()->threads[1];
    if (a.block != b.block)
        return Tr::tr("Blocks run in any order, and __syncthreads() cannot make one wait for another.");
    if (QString skipped = describeSkippedBarrier(study); !skipped.isEmpty())
        return skipped;
    if (a.thread / lanesInWarp == b.thread / lanesInWarp)
        return Tr::tr("No barrier lies between the two, and even the lanes of one warp need not keep in step.");
    return isTooEarly ? Tr::tr("No barrier lies between the two, so nothing makes A wait for B.")
                      : Tr::tr("No barrier lies between the two, so on a GPU either may come first.");
}

QString describeRace(const ReplayStudy& study)
{
    const Moment& moment = *study.moment();
    const MarkedThread& a = moment.threads[0];
    const ArrayCells& cells = study.cellsOf(moment.array);
    const bool isTooEarly = cells.isReadUnwritten(cells.stateOf(moment.cell, a.step));
    const QString what = a.kind != AccessKind::Load ? Tr::tr("%1 writes %2 on line %3, and so does %4 on line %5.")
        : isTooEarly ? Tr::tr("%1 reads %2 on line %3, but %4 has not written it yet: it does that on line %5.")
                     : Tr::tr("%1 reads %2 on line %3, and %4 writes it on line %5.");
    return joinSentences({what.arg(nameOfMarked(study, 0), cells.nameOf(moment.cell), lineOfMarked(study, 0),
                              nameOfMarked(study, 1), lineOfMarked(study, 1)),
        explainRace(study, isTooEarly)});
}

QString describeOverrun(const ReplayStudy& study)
{
    const Moment& moment = *study.moment();
    const ReplayArray& array = study.replay().arrays[moment.array];
    const ArrayCells& cells = study.cellsOf(moment.array);
    const QString what = moment.threads[0].kind == AccessKind::Load
        ? Tr::tr("%1 reads %2 on line %3, which is outside the array: that goes from %4 to %5.")
        : Tr::tr("%1 writes %2 on line %3, which is outside the array: that goes from %4 to %5.");
    return what.arg(nameOfMarked(study, 0), cells.nameOf(moment.cell), lineOfMarked(study, 0),
        cells.nameOf(cells.cellAt(array.begin)), cells.nameOf(cells.cellAt(array.end - 1)));
}

// Empty unless the step reads shared memory that nothing has written.
QString describeEarlyReads(const ReplayStudy& study, int step)
{
    const QList<ReplayStep>& steps = study.replay().steps;
    QSet<std::pair<int, qint64>> unwritten;
    bool isOvertaking = false;
    for (const WarpRequest& request : steps[step].requests) {
        const ArrayCells& cells = study.cellsOf(request.array);
        for (const qint64 offset : request.offsets) {
            const CellState state = cells.stateOf(cells.cellAt(offset), step);
            if (!cells.isReadUnwritten(state))
                continue;
            unwritten.insert({request.array, cells.cellAt(offset)});
            const ReplayStep* writer = state.writtenLater != nullptr ? &steps[state.writtenLater->step] : nullptr;
            isOvertaking |= writer != nullptr && writer->phase == steps[step].phase && writer->warp != steps[step].warp;
        }
    }
    if (unwritten.isEmpty())
        return {};
    if (unwritten.size() == 1)
        return isOvertaking ? Tr::tr("It reads a cell that another warp has not written yet.")
                            : Tr::tr("It reads a cell that nothing has written.");
    return (isOvertaking ? Tr::tr("It reads %1 cells that other warps have not written yet.")
                         : Tr::tr("It reads %1 cells that nothing has written."))
        .arg(unwritten.size());
}

QString describeBarrierStep(const ReplayStudy& study, int step)
{
    const ReplayStep& now = study.replay().steps[step];
    if (study.replay().threadCount() == 1)
        return Tr::tr("The block's only thread reaches the barrier on line %1.").arg(now.line);
    int waiting = 0;
    for (const WarpState& warp : study.warpsAt(step))
        waiting += std::popcount(warp.waiting);
    const QString sentence = waiting == 1
        ? Tr::tr("Warp %1 reaches the barrier on line %2. Now %3 of the block's %4 threads is waiting.")
        : Tr::tr("Warp %1 reaches the barrier on line %2. Now %3 of the block's %4 threads are waiting.");
    return sentence.arg(now.warp).arg(now.line).arg(waiting).arg(study.replay().threadCount());
}

} // namespace

QString formatIndex(Triple index, Triple size)
{
    const QStringList numbers = dimensionsOf(index, size);
    return numbers.size() == 1 ? numbers.first() : '(' + numbers.join(',') + ')';
}

QString formatExtent(Triple size)
{
    return dimensionsOf(size, size).join(" × ");
}

QString titleOfStep(const Replay& replay, int step)
{
    const QString title = replay.threadCount() == 1 ? Tr::tr("%1, launch %2: block %3 of %4, with %5 thread")
                                                    : Tr::tr("%1, launch %2: block %3 of %4, with %5 threads");
    return title.arg(replay.kernel, QString::number(replay.launch),
        formatIndex(replay.blocks[replay.steps[step].block], replay.gridSize), formatExtent(replay.gridSize),
        formatExtent(replay.blockSize));
}

QString nameOfThread(const Replay& replay, int block, int thread)
{
    const QString index = formatIndex(replay.blockSize.indexAt(thread), replay.blockSize);
    if (replay.blocks.size() == 1)
        return Tr::tr("thread %1").arg(index);
    return Tr::tr("thread %1 of block %2").arg(index, formatIndex(replay.blocks[block], replay.gridSize));
}

QString describeStep(const ReplayStudy& study, int step)
{
    const ReplayStep& now = study.replay().steps[step];
    if (now.isBarrier)
        return describeBarrierStep(study, step);
    const QString what = now.lanes == ~LaneSet{0}
        ? Tr::tr("Warp %1 runs line %2 with all 32 lanes.").arg(now.warp).arg(now.line)
        : Tr::tr("Warp %1 runs line %2 with %3 of its 32 lanes, and the others are idle.")
              .arg(now.warp)
              .arg(now.line)
              .arg(std::popcount(now.lanes));
    return joinSentences({what, describeEarlyReads(study, step)});
}

QString describeRequest(const WarpRequest& request, const Replay& replay)
{
    const ReplayArray& array = replay.arrays[request.array];
    const QString deed = request.kind == AccessKind::Load ? Tr::tr("Reads %1")
        : request.kind == AccessKind::Store               ? Tr::tr("Writes %1")
                                                          : Tr::tr("Updates %1 atomically");
    const QString one = array.isShared ? Tr::tr("1 pass over the banks") : Tr::tr("1 sector");
    const QString many = array.isShared ? Tr::tr("%1 passes over the banks") : Tr::tr("%1 sectors");
    const QString cost = request.transactions == 1 ? one : many.arg(request.transactions);
    if (request.transactions <= request.ideal)
        return Tr::tr("%1: %2").arg(deed.arg(array.name), cost);
    return Tr::tr("%1: %2, where %3 would do").arg(deed.arg(array.name), cost, QString::number(request.ideal));
}

QString describeCell(const ReplayStudy& study, int array, qint64 cell, int step)
{
    const Replay& replay = study.replay();
    const ArrayCells& cells = study.cellsOf(array);
    const CellState state = cells.stateOf(cell, step);
    QStringList lines{cells.nameOf(cell)};
    if (const QString value = cells.valueAt(state, replay); !value.isEmpty())
        lines.first() += " = " + value;
    if (!cells.isInBounds(cell))
        lines << Tr::tr("It is outside the array.");
    const auto add = [&](const Touch* touch, const QString& sentence) {
        if (touch != nullptr)
            lines << sentence.arg(nameOfThread(replay, replay.steps[touch->step].block, touch->thread),
                QString::number(touch->thread / lanesInWarp), QString::number(replay.steps[touch->step].line));
    };
    add(state.readNow, Tr::tr("Read now by %1, in warp %2, on line %3."));
    add(state.writtenNow, Tr::tr("Written now by %1, in warp %2, on line %3."));
    add(state.writtenBefore, Tr::tr("Written earlier by %1, in warp %2, on line %3."));
    add(state.readBefore, Tr::tr("Read earlier by %1, in warp %2, on line %3."));
    add(state.writtenLater, Tr::tr("Will be written by %1, in warp %2, on line %3."));
    return lines.join('\n');
}

QString describeProblem(const ReplayStudy& study)
{
    const std::optional<Finding>& problem = study.replay().problem;
    const std::optional<Moment>& moment = study.moment();
    if (!problem)
        return {};
    if (!moment)
        return joinSentences({adviceFor(*problem).seen, Tr::tr("That moment is not among the recorded steps.")});
    if (moment->kind == Moment::Kind::Race)
        return describeRace(study);
    if (moment->kind == Moment::Kind::Barrier)
        return Tr::tr("%1 waits on line %2 for a thread that never comes there: %3 has gone on to line %4. All the "
                      "threads must reach the same barrier.")
            .arg(nameOfMarked(study, 0), lineOfMarked(study, 0), nameOfMarked(study, 1), lineOfMarked(study, 1));
    if (moment->array >= 0)
        return describeOverrun(study);
    return joinSentences({adviceFor(*problem).seen, Tr::tr("That thread is marked A.")});
}

QString describeCut(const Replay& replay)
{
    return replay.isCutShort
        ? Tr::tr("The recording was cut short: this block does more than these %1 steps.").arg(replay.steps.size())
        : QString();
}

QString stepAsText(const ReplayStudy& study, int step)
{
    const Replay& replay = study.replay();
    const ReplayStep& now = replay.steps[step];
    QStringList lines{titleOfStep(replay, step), describeProblem(study), describeCut(replay),
        Tr::tr("Step %1 of %2: %3").arg(step + 1).arg(replay.steps.size()).arg(describeStep(study, step)),
        QString("  %1:%2  %3")
            .arg(replay.files.value(now.file).name(), QString::number(now.line), replay.sourceOf(now).trimmed())};
    for (const WarpRequest& request : now.requests)
        lines << "  " + describeRequest(request, replay);
    lines.removeAll({});
    return lines.join('\n') + '\n';
}

} // namespace warpdesk
