#include "ui/project/file_tree.h"

#include "core/base/files.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/parts.h"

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

FileTree::FileTree(const Project& project, QWidget* parent)
    : QWidget(parent)
    , m_folder(project.folder())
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
    auto* enter = new QAction(m_tree);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(enter);
    connect(enter, &QAction::triggered, this, [=, this] { choose(m_tree->currentIndex()); });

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

void FileTree::addFile()
{
    static const QRegularExpression plain(R"(\A\w[\w.-]*\z)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QInputDialog::getText(this, tr("New file"), tr("Its name, such as reduce.cu:")).trimmed();
    if (name.isEmpty())
        return;
    try {
        const QString path = m_folder + '/' + name;
        if (!plain.match(name).hasMatch())
            throw InputError(tr("Build tools stumble on such a name. Use letters, digits, “.”, “-” and “_”."));
        if (!QFileInfo::exists(path))
            writeFile(path, {});
        emit fileChosen(path);
    } catch (const InputError& error) {
        showError(this, error.message());
    }
}

} // namespace warpdesk
