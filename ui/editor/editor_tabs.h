#pragma once

#include "core/build/diagnostics.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace warpdesk {

class FileEditor;
class FindBar;

// The open files. It follows them on the disk, and drops no work without asking.
class EditorTabs : public QWidget {
    Q_OBJECT

public:
    explicit EditorTabs(QWidget* parent = nullptr);

    // Null, after saying why, if it cannot be opened.
    FileEditor* open(const QString& path);
    [[nodiscard]] FileEditor* current() const;
    [[nodiscard]] QList<FileEditor*> editors() const;
    void setDiagnostics(const QList<Diagnostic>& diagnostics);
    // For a file that the user has renamed or removed. One with unsaved work stays open.
    void forget(const QString& path);

    [[nodiscard]] bool hasUnsavedWork() const;
    // False, after saying why, if a file is still unsaved.
    [[nodiscard]] bool saveAll();
    // Asks about unsaved work. False if the user would rather go on with it.
    [[nodiscard]] bool mayClose() { return mayClose(editors()); }

signals:
    void currentChanged();
    // Work may have become unsaved, or saved.
    void savedStateChanged();
    void announced(const QString& text);

private:
    [[nodiscard]] QWidget* makeConflictBar();
    void addShortcuts();
    [[nodiscard]] bool mayClose(QList<FileEditor*> closing);
    [[nodiscard]] bool save(FileEditor* editor);
    void reload(FileEditor* editor);
    void closeFile(FileEditor* editor);
    void followDisk();
    void refresh();

    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    FindBar* m_find;
    QLabel* m_empty;
    QLabel* m_conflictText;
    QPushButton* m_reload;
    QWidget* m_conflict;
    QList<Diagnostic> m_diagnostics;
    QFileSystemWatcher m_watcher;
    QTimer m_settle; // other editors save in several steps
};

} // namespace warpdesk
