#pragma once

#include "core/machine/machine.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QWidget>

class QComboBox;
class QTableView;

namespace warpdesk {

// Every field of one GPU, explained, with a search box.
class FieldTable : public QWidget {
    Q_OBJECT

public:
    FieldTable();

    void setMachine(const Machine& machine);

private:
    void showGpu(int index);

    Machine m_machine;
    QStandardItemModel m_fields;
    QSortFilterProxyModel m_matches;
    QComboBox* m_gpu;
    QTableView* m_table;
};

} // namespace warpdesk
