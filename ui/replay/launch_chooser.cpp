#include "ui/replay/launch_chooser.h"

#include "core/replay/replay_words.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QSpinBox>

namespace warpdesk {

LaunchChooser::LaunchChooser()
    : m_kernel(named(narrowComboBox(18), "replayKernel", tr("Kernel")))
    , m_launch(named(new QSpinBox, "replayLaunch", tr("Launch")))
    , m_launchPart(panel(row({label(tr("Launch"), Text::Muted), m_launch}, 6)))
    , m_block{named(new QSpinBox, "replayBlockX", "blockIdx.x"), named(new QSpinBox, "replayBlockY", "blockIdx.y"),
          named(new QSpinBox, "replayBlockZ", "blockIdx.z")}
    , m_sizes(named(new ElidedLabel, "replaySizes"))
{
    setLayout(row({label(tr("Kernel"), Text::Muted), m_kernel, m_launchPart, label(tr("Block"), Text::Muted),
                      m_block[0], m_block[1], m_block[2], Grow{m_sizes}},
        6));
    m_launch->setMinimum(1);
    for (QSpinBox* box : {m_launch, m_block[0], m_block[1], m_block[2]}) {
        box->setKeyboardTracking(false);
        box->setToolTip(box->accessibleName());
        connect(box, &QSpinBox::valueChanged, this, &LaunchChooser::chosen);
    }
    connect(m_kernel, &QComboBox::currentIndexChanged, this, [this] {
        {
            const QSignalBlocker once(this);
            for (QSpinBox* box : {m_launch, m_block[0], m_block[1], m_block[2]})
                box->setValue(0);
            followKernel();
        }
        emit chosen();
    });
    clear();
}

void LaunchChooser::clear()
{
    const QSignalBlocker quietly(this);
    m_kernel->clear();
    hide();
}

void LaunchChooser::addLaunches(const QList<KernelLaunches>& launches)
{
    const QSignalBlocker quietly(this);
    for (const KernelLaunches& each : launches) {
        if (const int known = m_kernel->findText(each.kernel); known < 0)
            m_kernel->addItem(each.kernel, each.count);
        else
            m_kernel->setItemData(known, std::max(each.count, m_kernel->itemData(known).toInt()));
    }
    followKernel();
    setVisible(m_kernel->count() > 0);
}

void LaunchChooser::followKernel()
{
    m_launch->setMaximum(std::max(1, m_kernel->currentData().toInt()));
    m_launchPart->setVisible(m_launch->maximum() > 1);
}

void LaunchChooser::showBlock(const Replay& replay, int block)
{
    const QSignalBlocker quietly(this);
    m_kernel->setCurrentIndex(m_kernel->findText(replay.kernel));
    m_launch->setValue(replay.launch);
    const Triple index = replay.blocks[block];
    const Triple grid = replay.gridSize;
    for (const auto& [box, value, size] :
        {std::tuple(m_block[0], index.x, grid.x), {m_block[1], index.y, grid.y}, {m_block[2], index.z, grid.z}}) {
        box->setMaximum(size - 1);
        box->setValue(value);
    }
    m_block[1]->setVisible(grid.y > 1 || grid.z > 1);
    m_block[2]->setVisible(grid.z > 1);
    const QString sizes = replay.threadCount() == 1 ? tr("of %1, with %2 thread") : tr("of %1, with %2 threads");
    m_sizes->setText(sizes.arg(formatExtent(grid), formatExtent(replay.blockSize)));
}

ReplayChoice LaunchChooser::choice() const
{
    return {
        m_kernel->currentText(), m_launch->value(), {m_block[0]->value(), m_block[1]->value(), m_block[2]->value()}};
}

} // namespace warpdesk
