#pragma once

#include "core/base/background.h"
#include "core/workspace/workspace.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace warpdesk {

class TraceBoard;

// Every Trace that was kept, opened or recorded, with the selected one on show, or two side by side.
class TracesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TracesPanel(Workspace& workspace);

    // Lists these files too, and shows them.
    void open(const QStringList& paths);
    void askForFiles();
    void askForProgram();

signals:
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        QString path;
        QString title;
        QString details;
    };
    using Entries = QMap<QString, Entry>; // by path

    [[nodiscard]] static Entry describeFile(const QString& path);
    // Reads the files that are new, and then selects `wanted`, or else what was selected, or else the latest.
    void refresh(const QStringList& wanted = {});
    void list(const QList<Entry>& entries, QStringList wanted);
    [[nodiscard]] QStringList selectedPaths() const;
    void showSelected();
    void removeSelected();
    void undoRemoval();

    Workspace& m_workspace;
    Entries m_known;
    QStringList m_opened;
    QStringList m_wanted; // to select, once they are listed
    QStringList m_shown;
    QList<QStringList> m_removals;
    QListWidget* m_list;
    QToolButton* m_delete;
    QToolButton* m_undo;
    TraceBoard* m_board;
    int m_refreshes = 0;
    Background m_background;
};

} // namespace warpdesk
