#include "ui/project/new_project_dialog.h"

#include "core/workspace/recents.h"
#include "ui/editor/code_view.h"
#include "ui/profile/profile_bar.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/path_input.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace warpdesk {
namespace {

// An exercise from a folder that is not on the list joins it.
QList<Template> templatesWith(const QString& id)
{
    QList<Template> all = templates();
    if (!id.isEmpty() && std::ranges::count(all, id, &Template::id) == 0)
        all << findTemplate(id);
    return all;
}

} // namespace

NewProjectDialog::NewProjectDialog(Workspace& workspace, const QString& templateId, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_templates(templatesWith(templateId))
    , m_name(named(new QLineEdit, "projectName"))
    , m_folder(named(new QLineEdit(QDir::toNativeSeparators(projectsFolder())), "projectFolder", tr("In the folder")))
    , m_template(named(narrowComboBox(), "template"))
    , m_summary(paragraph({}, Text::Muted))
    , m_system(named(comboBox(), "buildSystem"))
    , m_error(named(paragraph({}, Text::Error), "newProjectError"))
    , m_findings(new FindingsView)
    , m_files(named(new QListWidget, "previewFiles", tr("The files to be made")))
    , m_preview(named(new CodeView, "preview", tr("Preview")))
    , m_command(new ElidedLabel(Text::Code))
    , m_create(named(primaryButton(tr("Create")), "createProject"))
{
    setObjectName("newProject");
    setWindowTitle(tr("New project"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setProperty("roomy", true);
    QBoxLayout* middle = row({makeForm(), makePreview()}, pageMargin);
    QBoxLayout* footer = row(
        {copyButton(tr("Copy the command"), [this] { return m_command->text(); }), Grow{m_command}, cancel, m_create});
    QBoxLayout* body = column({Grow{middle}, footer}, 12);
    body->setContentsMargins(pageMargin, 12, pageMargin, 12);
    setLayout(column({new ProfileBar(workspace, Subject::OwnCode), Grow{body}}, 0));
    resize(1120, 600);
    m_create->setDefault(true);

    m_template->setCurrentIndex(std::max(0, m_template->findData(templateId)));
    const BuildSystem system = defaultBuildSystem(workspace.localMachine());
    m_system->setCurrentIndex(static_cast<int>(system)
        + (system == BuildSystem::VisualStudio ? static_cast<int>(defaultStudio(workspace.localMachine())) : 0));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_create, &QPushButton::clicked, this, &NewProjectDialog::create);
    connect(m_template, &QComboBox::currentIndexChanged, this, &NewProjectDialog::followTemplate);
    connect(m_system, &QComboBox::currentIndexChanged, this, &NewProjectDialog::plan);
    connect(m_name, &QLineEdit::textChanged, this, &NewProjectDialog::plan);
    connect(m_folder, &QLineEdit::textChanged, this, &NewProjectDialog::plan);
    connect(m_files, &QListWidget::currentRowChanged, this, &NewProjectDialog::showFile);
    connect(&workspace, &Workspace::choiceChanged, this, &NewProjectDialog::plan);
    connect(&workspace, &Workspace::machineChanged, this, &NewProjectDialog::plan);
    followTemplate();
    m_name->selectAll();
    m_name->setFocus();
}

QWidget* NewProjectDialog::makeForm()
{
    for (const Template& each : std::as_const(m_templates))
        m_template->addItem(each.isExercise() ? tr("Exercise: %1").arg(each.title) : each.title, each.id);
    m_template->setMaxVisibleItems(24);
    m_system->addItems({tr("CMake"), tr("Makefile")});
    for (const QString& year : allNames<Studio>())
        m_system->addItem(tr("Visual Studio %1").arg(year));
    QToolButton* browse = browseButton(m_folder, tr("Where to make the project"));
    auto* form = new QWidget;
    form->setFixedWidth(18 * fontMetrics().height());
    form->setLayout(column({captioned(tr("Name"), m_name),
                               column({label(tr("In the folder"), Text::Caption), row({m_folder, browse}, 4)}, 3),
                               captioned(tr("Template"), m_template), m_summary,
                               captioned(tr("Build system"), m_system), m_error, m_findings, Stretch{}},
        10));
    return form;
}

QWidget* NewProjectDialog::makePreview()
{
    m_files->setFixedWidth(11 * fontMetrics().height());
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_preview->setReadOnly(true);
    m_preview->zoomOut();
    return card(row({m_files, m_preview}), gap);
}

Template NewProjectDialog::chosenTemplate() const
{
    return m_templates.at(m_template->currentIndex());
}

NewProject NewProjectDialog::wanted() const
{
    const QString name = m_name->text().trimmed();
    const QString folder = typedPath(m_folder->text());
    if (name.isEmpty() || QDir::fromNativeSeparators(name).contains('/') || name == "." || name == "..")
        throw InputError(tr("The project needs a name, with no “/” in it."));
    if (QDir::isRelativePath(folder))
        throw InputError(
            tr("Give the folder's whole path, such as %1.").arg(QDir::toNativeSeparators(QDir::homePath())));
    const auto studios = static_cast<int>(BuildSystem::VisualStudio);
    return {QDir(folder).filePath(name), chosenTemplate(),
        static_cast<BuildSystem>(std::min(m_system->currentIndex(), studios)),
        static_cast<Studio>(std::max(m_system->currentIndex() - studios, 0)),
        m_workspace.choices().localProfilesFor({})};
}

void NewProjectDialog::followTemplate()
{
    const Template chosen = chosenTemplate();
    m_summary->setText(chosen.summary);
    if (!m_name->isModified()) {
        const QString base = chosen.suggestedName();
        QString name = base;
        for (int number = 2; QDir(m_folder->text()).exists(name); ++number)
            name = base + '-' + QString::number(number);
        m_name->setText(name);
    }
    m_files->setCurrentRow(-1);
    plan();
}

void NewProjectDialog::plan()
{
    try {
        const NewProject project = wanted();
        m_plan = planProject(project, m_workspace.localMachine());
        m_command->setText(newCommandFor(project).toShell());
        m_error->clear();
    } catch (const InputError& error) {
        m_error->setText(error.message());
        m_command->clear();
    }
    const bool isValid = m_error->text().isEmpty();
    m_error->setVisible(!isValid);
    m_create->setEnabled(isValid && !m_workspace.isScanning());
    m_findings->setFindings(isValid && !m_workspace.isScanning() ? m_plan.findings : QList<Finding>());

    const QString shown = m_files->currentItem() != nullptr ? m_files->currentItem()->text() : QString();
    std::ranges::stable_sort(m_plan.files, {}, [](const SourceFile& file) { return file.path.contains('/'); });
    m_files->clear();
    for (const SourceFile& file : std::as_const(m_plan.files))
        m_files->addItem(file.path);
    m_files->setCurrentItem(
        (m_files->findItems(shown, Qt::MatchExactly) + m_files->findItems(chosenTemplate().firstFile, Qt::MatchExactly))
            .value(0));
}

void NewProjectDialog::showFile()
{
    const SourceFile file = m_plan.files.value(m_files->currentRow());
    m_preview->setSyntax(CodeView::syntaxOf(file.path));
    m_preview->setText(QString::fromUtf8(file.contents));
}

void NewProjectDialog::create()
{
    try {
        createProject(m_plan);
    } catch (const InputError& error) {
        m_error->setText(error.message());
        m_error->show();
        return;
    }
    settings::lastProjectsFolder.set(QFileInfo(m_plan.folder).path());
    accept();
    emit created(m_plan.folder, chosenTemplate().firstFile);
}

} // namespace warpdesk
