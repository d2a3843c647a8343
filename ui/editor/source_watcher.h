#pragma once

#include "core/base/background.h"
#include "core/project/source_state.h"
#include "ui/widgets/delay.h"

#include <QFileSystemWatcher>

namespace warpdesk {

// Tells whether a project's sources on the disk are still the bytes that a job began with.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher();

    // `sources` are those that the job saw.
    void watch(const Project& project, const SourceState& sources);
    void stop();
    [[nodiscard]] bool haveChanged() const { return m_haveChanged; }

signals:
    void changed();

private:
    void look();

    Project m_project;
    std::optional<SourceState> m_sources;
    bool m_haveChanged = false;
    int m_round = 0; // so that an answer about an earlier job is dropped
    QFileSystemWatcher m_watcher;
    Delay m_settle{std::chrono::milliseconds(100)}; // editors save in several steps
    Background m_background;
};

} // namespace warpdesk
