#pragma once

#include "core/doctor/catalogue.h"

#include <QWidget>

class QBoxLayout;

namespace warpdesk {

// Findings in words, each with its one-click fix. Hidden while there are none.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    explicit FindingsView(int tallest, QWidget* parent = nullptr);

    void setFindings(const QList<Finding>& findings);

signals:
    void fixRequested(warpdesk::Fix fix);

private:
    [[nodiscard]] QLayout* rowFor(const Finding& finding);

    QList<Finding> m_findings;
    QBoxLayout* m_rows;
};

} // namespace warpdesk
