#pragma once

#include <QTableWidget>

namespace warpdesk {

// A Chart's numbers. The columns share the width, and scroll sideways rather than cut a cell short.
class NumbersTable final : public QTableWidget {
public:
    NumbersTable();

    // The first row has the headings.
    void setRows(QList<QStringList> rows);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int leastWidthOf(int column) const;
    void shareWidth();

    QList<int> m_leastWidths;
};

} // namespace warpdesk
