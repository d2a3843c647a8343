#include "ui/retrofit/change_form.h"

#include "core/project/project_tools.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/path_input.h"

#include <QComboBox>
#include <QLineEdit>

namespace warpdesk {

ChangeForm::ChangeForm(const Workspace& workspace, const QString& project)
    : m_workspace(workspace)
    , m_project(named(new QLineEdit(QDir::toNativeSeparators(project)), "changedProject", tr("Project")))
    , m_target(named(narrowComboBox(), "target"))
    , m_kernel(named(narrowComboBox(), "kernel"))
    , m_toolkit(named(narrowComboBox(), "changeToolkit"))
    , m_architectures(named(new QLineEdit, "changeArchitectures"))
    , m_variables(named(new QLineEdit, "buildVariables"))
    , m_forAdding(new QWidget)
    , m_forBuilding(new QWidget)
{
    m_project->setPlaceholderText(tr("Its folder, or its build file"));
    m_variables->setPlaceholderText(tr("None, or such as WITH_GPU=ON"));
    m_kernel->addItems({tr("An example"), tr("My own .cu files…")});
    m_forAdding->setLayout(row({captioned(tr("Target"), m_target), captioned(tr("Kernel"), m_kernel)}));
    QBoxLayout* tools
        = row({Grow{captioned(tr("Toolkit"), m_toolkit)}, Grow{captioned(tr("Architectures"), m_architectures)}});
    m_forBuilding->setLayout(column({tools, captioned(tr("Build variables"), m_variables)}, 10));
    m_architectures->setText(json::read<QStringList>(json::write(workspace.gpuProfile().targets)).join(", "));
    listToolkits();
    QBoxLayout* path
        = row({m_project, browseButton(m_project, tr("Choose a project")),
                  browseButton(m_project, tr("Choose a build file"),
                      tr("Build files (CMakeLists.txt *akefile* *.mk *.pro *.sln *.slnx *.vcxproj *.vcproj)"))},
            4);
    setLayout(column({column({label(tr("Project"), Text::Caption), path}, 3), m_forAdding, m_forBuilding}, 10));
    setFocusProxy(m_project);
    setTargets({}, {});

    for (QLineEdit* field : {m_project, m_variables}) // either may change what targets there are
        connect(field, &QLineEdit::textChanged, this, [this] { setTargets({}, {}); });
    for (QLineEdit* field : {m_project, m_architectures, m_variables}) {
        connect(
            field, &QLineEdit::textChanged, this, [this, field] { emit(field->isModified() ? typing() : changed()); });
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                emit changed();
            field->setModified(false);
        });
    }
    connect(&workspace, &Workspace::machineChanged, this, &ChangeForm::listToolkits);
    connect(m_toolkit, &QComboBox::activated, this, &ChangeForm::changed);
    connect(m_target, &QComboBox::currentIndexChanged, this, &ChangeForm::changed);
    connect(m_kernel, &QComboBox::activated, this, &ChangeForm::chooseSources);
}

void ChangeForm::chooseSources()
{
    m_sources = m_kernel->currentIndex() == 0
        ? QStringList()
        : QFileDialog::getOpenFileNames(this, tr("Choose .cu files"), m_project->text(), tr("CUDA files (*.cu)"));
    QStringList names;
    for (const QString& path : std::as_const(m_sources))
        names << QFileInfo(path).fileName();
    m_kernel->setItemText(1, names.isEmpty() ? tr("My own .cu files…") : names.join(", "));
    m_kernel->setCurrentIndex(names.isEmpty() ? 0 : 1);
    emit changed();
}

void ChangeForm::listToolkits()
{
    const ProjectTools usual
        = chooseTools(m_workspace.choices().localProfilesFor({}), ProgramKind::Program, m_workspace.localMachine());
    m_toolkit->clear();
    m_toolkit->setPlaceholderText(tr("None found"));
    for (const Toolkit& toolkit : m_workspace.localMachine().toolkits)
        m_toolkit->addItem(titleOf(toolkit), toolkit.nvcc);
    m_toolkit->setCurrentIndex(m_toolkit->findData(usual.toolkit.nvcc));
    m_toolkit->setEnabled(m_toolkit->count() > 0);
    m_architectures->setPlaceholderText(
        m_workspace.localMachine().gpus.isEmpty() ? tr("For example: 86, 90") : tr("This machine's GPUs"));
    emit changed();
}

ChangeRequest ChangeForm::request() const
{
    ChangeRequest request{m_action, typedPath(m_project->text())};
    if (m_action != Action::Undo) {
        request.variables = splitWords(m_variables->text());
        request.machine = m_workspace.localMachine();
        request.profiles = m_workspace.choices().localProfilesFor({});
        request.profiles.gpu.nvcc = m_toolkit->count() > 1 ? m_toolkit->currentData().toString() : QString();
        request.profiles.gpu.targets = parseTargets(m_architectures->text());
    }
    if (m_action == Action::AddCuda) {
        request.target = m_target->count() > 1 ? m_target->currentText() : QString();
        request.sources = m_sources;
    }
    return request;
}

void ChangeForm::setAction(Action action)
{
    m_action = action;
    m_forAdding->setVisible(action == Action::AddCuda);
    m_forBuilding->setVisible(action != Action::Undo);
    emit changed();
}

void ChangeForm::setTargets(const QStringList& names, const QString& chosen)
{
    const QSignalBlocker quiet(m_target);
    m_target->clear();
    m_target->setPlaceholderText(names.isEmpty() ? tr("Not known") : tr("Choose one"));
    m_target->addItems(names);
    m_target->setCurrentIndex(static_cast<int>(names.indexOf(chosen)));
    m_target->setEnabled(!names.isEmpty());
}

} // namespace warpdesk
