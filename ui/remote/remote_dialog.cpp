#include "ui/remote/remote_dialog.h"

#include "core/workspace/recents.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace warpdesk {

RemoteDialog::RemoteDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_host(named(new QLineEdit, "remoteHost"))
    , m_usesSlurm(named(new QCheckBox(tr("Ask Slurm there for a node")), "usesSlurm"))
    , m_partition(named(new QLineEdit, "slurmPartition"))
    , m_account(named(new QLineEdit, "slurmAccount"))
    , m_gpus(named(new QSpinBox, "slurmGpus"))
    , m_cpus(named(new QSpinBox, "slurmCpus"))
    , m_time(named(new QLineEdit, "slurmTime"))
    , m_command(paragraph({}, Text::Code))
    , m_error(named(paragraph({}, Text::Error), "remoteError"))
    , m_forget(named(new QPushButton(tr("Forget this machine")), "forgetRemote"))
    , m_connect(named(primaryButton(tr("Connect")), "connectRemote"))
{
    setObjectName("remoteDialog");
    setWindowTitle(tr("Run on another machine"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_host->setPlaceholderText(platform::traits.hostsWsl ? tr("me@gpu.example.edu, or wsl:DISTRIBUTION")
                                                         : tr("me@gpu.example.edu, or a name from ~/.ssh/config"));
    QWidget* slurm = makeSlurmForm();
    auto* cancel = new QPushButton(tr("Cancel"));
    for (QPushButton* button : {cancel, m_forget})
        button->setProperty("roomy", true);
    m_connect->setDefault(true);
    QLabel* note
        = paragraph(tr("Warpdesk uses your own ssh, with your keys and known hosts, and never asks for a password. "
                       "It copies its programs to ~/.cache there, so the machine needs only Linux and a driver."),
            Text::Muted);
    setLayout(column({label(windowTitle(), Text::Heading), note, captioned(tr("SSH host"), m_host), m_usesSlurm, slurm,
                         m_command, m_error, Stretch{}, row({m_forget, Stretch{}, cancel, m_connect})},
        12));
    layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    resize(36 * fontMetrics().height(), 25 * fontMetrics().height());

    slurm->setEnabled(false);
    connect(m_usesSlurm, &QCheckBox::toggled, slurm, &QWidget::setEnabled);
    connect(m_usesSlurm, &QCheckBox::toggled, this, &RemoteDialog::showCommand);
    for (const QLineEdit* field : {m_host, m_partition, m_account, m_time})
        connect(field, &QLineEdit::textChanged, this, &RemoteDialog::showCommand);
    for (const QSpinBox* field : {m_gpus, m_cpus})
        connect(field, &QSpinBox::valueChanged, this, &RemoteDialog::showCommand);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_connect, &QPushButton::clicked, this, [this, &workspace] {
        workspace.useRemote(typed());
        accept();
    });
    connect(m_forget, &QPushButton::clicked, this, [this, &workspace] {
        if (workspace.remote() == typed())
            workspace.useRemote(std::nullopt);
        forgetRemote(typed());
        fill(knownRemotes());
    });
    fill(knownRemotes());
    m_host->setFocus();
}

QWidget* RemoteDialog::makeSlurmForm()
{
    for (QLineEdit* field : {m_partition, m_account, m_time})
        field->setPlaceholderText(tr("Default"));
    m_gpus->setRange(0, mostSlurmGpus);
    m_cpus->setRange(0, mostSlurmCpus);
    m_cpus->setSpecialValueText(tr("Default"));
    m_cpus->setToolTip(tr("The CPU series use these. A cluster's default is often a single one."));
    QBoxLayout* amounts = row({Grow{captioned(tr("GPUs"), m_gpus)}, Grow{captioned(tr("CPU cores"), m_cpus)},
                                  Grow{captioned(tr("Time limit, in minutes or H:M:S"), m_time), 2}},
        12);
    return panel(
        column({row({captioned(tr("Partition"), m_partition), captioned(tr("Account"), m_account)}, 12), amounts}));
}

void RemoteDialog::fill(const QList<Remote>& known)
{
    static const Remote blank;
    const Remote& remote = known.isEmpty() ? blank : known.first();
    const Slurm slurm = remote.slurm.value_or(Slurm());
    m_host->setText(remote.host);
    m_host->selectAll();
    m_usesSlurm->setChecked(remote.slurm.has_value());
    m_partition->setText(slurm.partition);
    m_account->setText(slurm.account);
    m_gpus->setValue(slurm.gpus);
    m_cpus->setValue(slurm.cpus);
    m_time->setText(slurm.timeLimit);
    showCommand();
}

Remote RemoteDialog::typed() const
{
    Remote remote{m_host->text()};
    if (m_usesSlurm->isChecked())
        remote.slurm = {m_partition->text(), m_account->text(), m_gpus->value(), m_cpus->value(), m_time->text()};
    return checkedRemote(remote);
}

void RemoteDialog::showCommand()
{
    std::optional<Remote> remote;
    m_error->clear();
    try {
        remote = typed();
    } catch (const InputError& error) {
        if (!m_host->text().trimmed().isEmpty())
            m_error->setText(error.message());
    }
    m_command->setText(
        remote ? Command{"warpdesk", QStringList{"doctor"} + commandLineOptions(*remote)}.toShell() : QString());
    m_command->setVisible(remote.has_value());
    m_error->setVisible(!remote);
    m_connect->setEnabled(remote.has_value());
    m_forget->setVisible(remote && knownRemotes().contains(*remote));
}

} // namespace warpdesk
