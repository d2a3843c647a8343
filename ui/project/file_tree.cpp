#include "ui/project/file_tree.h"

#include "core/base/files.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QFileSystemModel>
#include <QInputDialog>
#include <QRegularExpression>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace warpdesk {
namespace {

class SourcesOnly final : public QSortFilterProxyModel {
public:
    SourcesOnly(QFileSystemModel* files, const QString& folder)
        : QSortFilterProxyModel(files)
        , m_files(files)
        , m_buildFolder(folder + "/build")
    {
        setSourceModel(files);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DecorationRole)
            return m_files->isDir(mapToSource(index)) ? m_folderIcon : m_fileIcon;
        return QSortFilterProxyModel::data(index, role);
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        return m_files->filePath(m_files->index(row, 0, parent)) != m_buildFolder;
    }
    [[nodiscard]] bool filterAcceptsColumn(int column, const QModelIndex& /*parent*/) const override
    {
        return column == 0;
    }

private:
    QFileSystemModel* m_files;
    QString m_buildFolder;
    QIcon m_folderIcon = themedIcon("folder");
    QIcon m_fileIcon = themedIcon("file");
};

} // namespace

FileTree::FileTree(const Project& project)
    : m_folder(project.folder())
    , m_files(new QFileSystemModel(this))
    , m_shown(new SourcesOnly(m_files, m_folder))
    , m_tree(named(new QTreeView, "files", tr("Files")))
{
    if (!project.system) {
        m_files->setFilter(QDir::Files);
        m_files->setNameFilters({project.name(), "*.cuh", "*.h", "*.hpp"});
        m_files->setNameFilterDisables(false);
    }
    m_tree->setModel(m_shown);
    m_tree->setRootIndex(m_shown->mapFromSource(m_files->setRootPath(m_folder)));
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    const auto choose = [this](const QModelIndex& index) {
        if (m_files->isDir(m_shown->mapToSource(index)))
            m_tree->setExpanded(index, !m_tree->isExpanded(index));
        else
            emit fileChosen(m_files->filePath(m_shown->mapToSource(index)));
    };
    connect(m_tree, &QTreeView::clicked, this, choose);
    auto* enter = new QAction(tr("Open"), m_tree);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(enter);
    connect(enter, &QAction::triggered, this, [=, this] {
        if (m_tree->currentIndex().isValid())
            choose(m_tree->currentIndex());
    });
    addFileActions();

    QToolButton* add = flatButton("add", tr("New file…"));
    connect(add, &QToolButton::clicked, this, &FileTree::addFile);
    QBoxLayout* header = row({label(tr("Files"), Text::Caption), Stretch{}, add});
    header->setContentsMargins(6, 0, 0, 0);
    setLayout(column({header, m_tree}, 2));
}

void FileTree::select(const QString& path)
{
    m_tree->setCurrentIndex(
        path.startsWith(m_folder + '/') ? m_shown->mapFromSource(m_files->index(path)) : QModelIndex());
}

void FileTree::addFileActions()
{
    const auto add = [this](const QString& title, const char* id, void (FileTree::*act)(const QString&)) {
        auto* action = new QAction(title, m_tree);
        action->setObjectName(id);
        m_tree->addAction(action);
        connect(action, &QAction::triggered, this, [this, act] {
            try {
                (this->*act)(m_files->filePath(m_shown->mapToSource(m_tree->currentIndex())));
            } catch (const InputError& error) {
                showError(this, error.message());
            }
        });
        action->setEnabled(false);
        connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, action,
            [this, action](const QModelIndex& index) {
                action->setEnabled(index.isValid() && !m_files->isDir(m_shown->mapToSource(index)));
            });
    };
    add(tr("Rename…"), "renameFile", &FileTree::renameFile);
    add(tr("Move to the trash"), "trashFile", &FileTree::moveToTrash);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QString FileTree::askForName(const QString& title, const QString& suggestion)
{
    static const QRegularExpression plain(R"(\A\w[\w.-]*\z)", QRegularExpression::UseUnicodePropertiesOption);
    QString name = QInputDialog::getText(this, title, tr("Its name, such as reduce.cu:"), QLineEdit::Normal, suggestion)
                       .trimmed();
    if (!name.isEmpty() && !plain.match(name).hasMatch())
        throw InputError(tr("Build tools cannot handle that name. Use letters, digits, “.”, “-” and “_”."));
    return name;
}

void FileTree::addFile()
{
    try {
        const QString name = askForName(tr("New file"), {});
        if (name.isEmpty())
            return;
        const QString path = m_folder + '/' + name;
        if (!QFileInfo::exists(path))
            writeFile(path, {});
        emit fileChosen(path);
    } catch (const InputError& error) {
        showError(this, error.message());
    }
}

void FileTree::renameFile(const QString& path)
{
    const QFileInfo former(path);
    const QString name = askForName(tr("Rename"), former.fileName());
    if (name.isEmpty() || name == former.fileName())
        return;
    QFile file(path);
    if (!file.rename(former.dir().filePath(name))) // it never replaces another file
        throw InputError(tr("%1 could not be renamed to %2: %3.").arg(former.fileName(), name, file.errorString()));
    emit fileGone(path);
    emit fileChosen(file.fileName());
}

void FileTree::moveToTrash(const QString& path)
{
    if (QFile file(path); !file.moveToTrash())
        throw InputError(tr("%1 could not be moved to the trash: %2.").arg(path, file.errorString()));
    emit fileGone(path);
}

} // namespace warpdesk
