#pragma once

#include "core/machine/gpu_monitor.h"
#include "core/workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QTabBar;

namespace warpdesk {

class FieldTable;
class FindingsView;
class GpuCard;
class WelcomeCard;

class GpusPage : public QWidget {
    Q_OBJECT

public:
    explicit GpusPage(Workspace& workspace);

signals:
    void firstRunRequested();
    void doctorRequested();
    void recordedRunRequested();
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* makeActions();
    [[nodiscard]] QWidget* makeTabs(QWidget* details);
    [[nodiscard]] QWidget* makeEmptyState();
    void showMachine();
    void showFindings();
    // Watches the GPUs only while the page is on show, so that this never disturbs a measurement on another page.
    void updateMonitor();
    void stopMonitor();

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QList<QPushButton*> m_actions;
    WelcomeCard* m_welcome;
    FindingsView* m_findings;
    QBoxLayout* m_cardList;
    QWidget* m_cardArea;
    QList<GpuCard*> m_cards;
    FieldTable* m_fields;
    QLabel* m_emptyTitle;
    QLabel* m_emptyText;
    QPushButton* m_askDoctor;
    QPushButton* m_goHome;
    QWidget* m_empty;
    QPointer<GpuMonitor> m_monitor;
};

} // namespace warpdesk
