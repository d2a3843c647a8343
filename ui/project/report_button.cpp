#include "ui/project/report_button.h"

#include "core/project/own_files.h"
#include "ui/plots/report_file.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_saver.h"

namespace warpdesk {

ReportButton::ReportButton()
{
    setObjectName("projectReport");
    setProperty("flat", true);
    setIcon(themedIcon("save"));
    setText(tr("Report"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setToolTip(tr("Save a PDF to hand in: the latest result, with your source files"));
    setEnabled(false);
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &ReportButton::saved);
    connect(this, &QToolButton::clicked, this,
        [this, saver] { saver->saveAs(m_record.name + ".pdf", renderReport(report(), ReportFile::Pdf)); });
}

void ReportButton::jobStarted(const WorkRequest& request, const QString& host)
{
    m_record = {request.project.name(), QDateTime::currentDateTimeUtc(), request.machine, request.device,
        ownSourcesOf(request.project)};
    m_record.host = host;
    setEnabled(false);
}

void ReportButton::jobEnded(const WorkResult& result)
{
    m_record.result = result;
    setEnabled(result.outcome != Outcome::Cancelled);
}

} // namespace warpdesk
