#pragma once

#include "core/project/project.h"

#include <QWidget>

class QFileSystemModel;
class QSortFilterProxyModel;
class QTreeView;

namespace warpdesk {

// A project's files, without what its builds make. For a single file, the sources beside it.
class FileTree : public QWidget {
    Q_OBJECT

public:
    explicit FileTree(const Project& project);

    void select(const QString& path);

signals:
    void fileChosen(const QString& path);
    void fileGone(const QString& path);

private:
    void addFileActions();
    // Asks for a file's name, and gives an empty one if the user cancels. Throws InputError.
    [[nodiscard]] QString askForName(const QString& title, const QString& suggestion);
    void addFile();
    void renameFile(const QString& path);
    void moveToTrash(const QString& path);

    QString m_folder;
    QFileSystemModel* m_files;
    QSortFilterProxyModel* m_shown;
    QTreeView* m_tree;
};

} // namespace warpdesk
