#pragma once

#include "core/replay/replay_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace warpdesk {

// A kernel, one of its launches, and a block of that.
class LaunchChooser : public QWidget {
    Q_OBJECT

public:
    LaunchChooser();

    void clear();
    // Adds to those that it knows, since a program that is recorded ends early.
    void addLaunches(const QList<KernelLaunches>& launches);
    void showBlock(const Replay& replay, int block);
    [[nodiscard]] ReplayChoice choice() const;

signals:
    // By the user.
    void chosen();

private:
    void followKernel();

    QComboBox* m_kernel; // each item's data is its number of launches
    QSpinBox* m_launch;
    QWidget* m_launchPart;
    std::array<QSpinBox*, 3> m_block;
    QLabel* m_sizes;
};

} // namespace warpdesk
