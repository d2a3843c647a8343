#include "ui/profile/profile_dialog.h"

#include "core/base/input_error.h"
#include "ui/profile/profile_verdicts.h"
#include "ui/widgets/command_view.h"
#include "ui/widgets/fitted_scroll_area.h"
#include "ui/widgets/parts.h"

namespace warpdesk {

ProfileDialog::ProfileDialog(Workspace& workspace, Subject subject, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_draft(workspace.draftProfile(subject))
    , m_verdicts(column({}, 4))
    , m_command(new CommandView(m_draft.isEmulated() ? tr("The emulator's command") : tr("The nvcc command")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_command->setFixedHeight(6 * fontMetrics().height());
    connect(this, &QDialog::accepted, this, [this, subject] { m_workspace.applyEdit(m_draft, subject); });
}

void ProfileDialog::setEditor(QLayout* editor)
{
    auto* cancel = new QPushButton(tr("Cancel"));
    m_ok = new QPushButton(tr("OK"));
    m_ok->setObjectName("ok");
    m_ok->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ok, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(column({editor, new FittedScrollArea(m_verdicts, 6 * fontMetrics().height()), m_command,
                         row({Stretch{}, cancel, m_ok})},
        12));
    layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    showVerdicts({});
}

void ProfileDialog::edit(const std::function<void(Profile&)>& change)
{
    try {
        change(m_draft);
        showVerdicts({});
    } catch (const InputError& error) {
        showVerdicts(error.message());
    }
}

void ProfileDialog::showVerdicts(const QString& error)
{
    clearLayout(m_verdicts);
    const QList<ProfileVerdict> verdicts = error.isEmpty() ? judgeProfile(m_workspace, m_draft, machine().gpus)
                                                           : QList<ProfileVerdict>{{Severity::Blocker, error}};
    for (const ProfileVerdict& verdict : verdicts)
        m_verdicts->addLayout(row({new IconView(verdict.icon()), paragraph(verdict.text)}));
    m_command->setText(exampleCommand(m_workspace, m_draft));
    m_ok->setEnabled(error.isEmpty());
}

} // namespace warpdesk
