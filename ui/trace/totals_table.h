#pragma once

#include "ui/trace/timeline.h"

#include <QTableView>

namespace warpdesk {

class TotalsModel;

// The totals of a Trace's kernels and copies, or of its calls and ranges.
class TotalsTable : public QTableView {
    Q_OBJECT

public:
    enum class Contents { GpuWork, HostWork };

    explicit TotalsTable(Contents contents);

    void setTimeline(std::shared_ptr<const Timeline> timeline);

signals:
    // These give the longest activity of a row.
    void rowChosen(int activity);
    void nameClicked(int activity);

private:
    TotalsModel* m_model;
};

} // namespace warpdesk
