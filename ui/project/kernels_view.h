#pragma once

#include "core/project/kernel_report.h"
#include "core/workspace/job_runner.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QTabBar;
class QTableWidget;

namespace warpdesk {

class CodeView;
class FindingsView;

// What each kernel in a file needs of a GPU, and its PTX and SASS.
class KernelsView : public QWidget {
    Q_OBJECT

public:
    explicit KernelsView(JobRunner& jobs);

    // Compiles the file once no other job is running, in place of any that is still being compiled.
    void inspect(
        const QString& file, const QString& folder, const Profile& resolved, std::optional<ComputeCapability> gpu);
    void showMessage(const QString& text);

signals:
    void fixRequested(const warpdesk::Finding& finding);

private:
    void showReport(const KernelReport& report, const QString& fileName);
    void showCode();

    JobRunner& m_jobs;
    QPointer<Job> m_job;
    KernelReport m_report;
    QLabel* m_headline;
    FindingsView* m_findings;
    QTableWidget* m_table;
    QTabBar* m_forms;
    CodeView* m_code;
    QWidget* m_details;
};

} // namespace warpdesk
