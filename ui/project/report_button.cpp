#include "ui/project/report_button.h"

#include "ui/editor/editor_tabs.h"
#include "ui/editor/file_editor.h"
#include "ui/plots/report_file.h"
#include "ui/theme.h"
#include "ui/widgets/file_saver.h"

#include <QDir>

namespace warpdesk {

ReportButton::ReportButton(QWidget* parent)
    : QToolButton(parent)
{
    setObjectName("projectReport");
    setProperty("flat", true);
    setIcon(themedIcon("save"));
    setText(tr("Report"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setToolTip(tr("Save a PDF to hand in: the latest result, with the files that were open"));
    setEnabled(false);
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &ReportButton::saved);
    connect(this, &QToolButton::clicked, this,
        [this, saver] { saver->saveAs(m_record.name + ".pdf", renderReport(makeReport(m_record), ReportFile::Pdf)); });
}

void ReportButton::jobStarted(const ProjectRequest& request, const EditorTabs& tabs)
{
    m_record = {request.project.name(), QDateTime::currentDateTimeUtc(), request.machine, request.device, {}};
    const QDir folder(request.project.folder());
    for (const FileEditor* editor : tabs.editors())
        m_record.sources.append({folder.relativeFilePath(editor->path()), editor->text().toUtf8()});
    setEnabled(false);
}

void ReportButton::jobEnded(const ProjectResult& result, const Run* run)
{
    m_record.result = result;
    if (run != nullptr)
        m_record.run = *run;
    setEnabled(result.outcome != Outcome::Cancelled);
}

} // namespace warpdesk
