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
    explicit FileTree(const Project& project, QWidget* parent = nullptr);

    void select(const QString& path);

signals:
    void fileChosen(const QString& path);

private:
    void addFile();

    QString m_folder;
    QFileSystemModel* m_files;
    QSortFilterProxyModel* m_shown;
    QTreeView* m_tree;
};

} // namespace warpdesk
