#include "core/run/thread_grid.h"

#include "core/base/tr.h"

#include <QStringList>

namespace warpdesk {
namespace {

constexpr int largestBlock = 1024;

QString indexSum(char axis, int block, int blockSize, int thread)
{
    return QString("blockIdx.%1 * blockDim.%1 + threadIdx.%1 = %2 * %3 + %4 = %5")
        .arg(axis)
        .arg(block)
        .arg(blockSize)
        .arg(thread)
        .arg(block * blockSize + thread);
}

} // namespace

QSize ThreadGrid::blocks() const
{
    return {(data.width() + block.width() - 1) / block.width(), (data.height() + block.height() - 1) / block.height()};
}

QSize ThreadGrid::threads() const
{
    return {blocks().width() * block.width(), blocks().height() * block.height()};
}

GridThread ThreadGrid::at(QPoint element) const
{
    const QPoint thread(element.x() % block.width(), element.y() % block.height());
    const int rank = thread.y() * block.width() + thread.x();
    return {{element.x() / block.width(), element.y() / block.height()}, thread, element, rank / warpSize,
        rank % warpSize, element.x() >= data.width() || element.y() >= data.height()};
}

QString ThreadGrid::launch() const
{
    const auto spell = [this](QSize size) {
        return isLine() ? QString::number(size.width()) : QString("dim3(%1, %2)").arg(size.width()).arg(size.height());
    };
    return QString("kernel<<<%1, %2>>>").arg(spell(blocks()), spell(block));
}

QString ThreadGrid::summary() const
{
    if (threadsPerBlock() > largestBlock)
        return Tr::tr("A GPU would refuse this launch: a block has at most %1 threads, and this one has %2.")
            .arg(largestBlock)
            .arg(threadsPerBlock());
    const int all = threads().width() * threads().height();
    const int idle = all - data.width() * data.height();
    const int unusedLanes = warpsPerBlock() * warpSize - threadsPerBlock();
    QStringList sentences{idle == 0
            ? Tr::tr("Every thread has an element.")
            : Tr::tr("Idle threads: %1 of %2. That is why a kernel checks its index.").arg(idle).arg(all)};
    if (unusedLanes > 0)
        sentences << Tr::tr("A warp always has 32 lanes, so each block's last warp wastes %1.").arg(unusedLanes);
    return sentences.join(' ');
}

QString ThreadGrid::describe(QPoint element) const
{
    const GridThread own = at(element);
    QStringList lines{(isLine() ? "i = " : "column = ") + indexSum('x', own.block.x(), block.width(), own.thread.x())};
    if (!isLine())
        lines << "row    = " + indexSum('y', own.block.y(), block.height(), own.thread.y());
    lines << (own.isIdle ? Tr::tr("Lane %1 of warp %2. It is past the data, and must do nothing.")
                         : Tr::tr("Lane %1 of warp %2."))
                 .arg(own.lane)
                 .arg(own.warp);
    return lines.join('\n');
}

} // namespace warpdesk
