#include "ui/status_strip.h"

#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace warpdesk {

StatusStrip::StatusStrip(QWidget* parent)
    : QFrame(parent)
    , m_progress(named(new QProgressBar, "progress", tr("Progress")))
    , m_text(new ElidedLabel)
    , m_cancel(named(new QPushButton(tr("Cancel")), "cancel", tr("Cancel the run")))
{
    setObjectName("statusStrip");
    m_text->setObjectName("status");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(200);
    m_cancel->setShortcut(Qt::Key_Escape);
    QSizePolicy keepsItsRoom(QSizePolicy::Fixed, QSizePolicy::Fixed);
    keepsItsRoom.setRetainSizeWhenHidden(true); // or the page above would jump
    m_cancel->setSizePolicy(keepsItsRoom);
    connect(m_cancel, &QPushButton::clicked, this, &StatusStrip::cancelRequested);

    setLayout(row({m_progress, m_text, m_cancel}, 12));
    layout()->setContentsMargins(pageMargin, 3, pageMargin, 3);
    endProgress(tr("Ready"));
}

void StatusStrip::announce(const QString& text)
{
    m_text->setText(text);
}

void StatusStrip::showProgress(const QString& text, int done, int total)
{
    announce(text);
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_progress->show();
    m_cancel->show();
}

void StatusStrip::endProgress(const QString& text)
{
    announce(text);
    m_progress->hide();
    m_cancel->hide();
}

} // namespace warpdesk
