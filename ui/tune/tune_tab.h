#pragma once

#include "core/tune/tune_request.h"
#include "core/tune/tuning.h"
#include "core/workspace/workspace.h"
#include "ui/editor/source_watcher.h"
#include "ui/widgets/delay.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace warpdesk {

class EditorTabs;
class TuneForm;
class TuningView;

// Searches for the fastest setting of an open project, and writes it into the project.
class TuneTab : public QWidget {
    Q_OBJECT

public:
    // It reads `project` afresh each time, since its owner keeps that up to date.
    TuneTab(Workspace& workspace, const Project& project, EditorTabs& editors);

    [[nodiscard]] bool isBusy() const { return m_job != nullptr; }
    [[nodiscard]] const Tuning& tuning() const;
    void showTuning(const Tuning& tuning);

signals:
    // Asks the owner to read the project's manifest again.
    void manifestMayHaveChanged();
    void announced(const QString& text);

private:
    [[nodiscard]] QWidget* makeCommandLine();
    [[nodiscard]] QWidget* makeIntroduction();
    // Throws InputError.
    [[nodiscard]] TuneRequest requestFor(const TuneOptions& options) const;
    void start();
    void applyBest();
    void showCommand();
    void updateControls();

    Workspace& m_workspace;
    const Project& m_project;
    EditorTabs& m_editors;
    JobOf<Tuning>* m_job = nullptr;
    QString m_written; // says where the best setting went, once it has
    SourceWatcher m_sources;
    Delay m_redraw{std::chrono::milliseconds(150)}; // trials arrive in bursts
    QPushButton* m_start;
    QLabel* m_command;
    TuneForm* m_form;
    TuningView* m_view;
    QStackedWidget* m_stack;
};

} // namespace warpdesk
