#pragma once

#include "core/base/background.h"
#include "ui/trace/timeline.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace warpdesk {

class TraceView;

// Some Traces and their steps, of which one is on show, or two side by side on one scale.
class TraceBoard : public QWidget {
    Q_OBJECT

public:
    struct Source {
        QString label; // tells it from the others
        std::function<Trace()> load; // is called on another thread, and may throw InputError
    };
    enum class Arrangement { First, SideBySide };

    TraceBoard();

    void showTraces(const QList<Source>& sources, Arrangement arrangement = Arrangement::First);
    // Shows these words in place of any Trace.
    void showMessage(const QString& text);
    // Puts a control of the owner's in the top row.
    void addTool(QWidget* tool);
    // Gives a kernel's source a button that emits editRequested().
    void offerEditing();

signals:
    void shown();
    void announced(const QString& text);
    void editRequested(const QString& path, int line);

private:
    struct Choice {
        QString label;
        Trace whole; // which is what gets saved
        std::shared_ptr<const Timeline> timeline;
        qsizetype source = 0;
    };

    [[nodiscard]] static QList<Choice> load(const QList<Source>& sources);
    void addSaveActions();
    void setChoices(const QList<Choice>& choices, Arrangement arrangement);
    void showChosen();

    QList<Choice> m_choices;
    QBoxLayout* m_tools;
    QComboBox* m_chooser;
    QComboBox* m_beside;
    QLabel* m_conditions;
    QPushButton* m_save;
    QLabel* m_message;
    std::array<TraceView*, 2> m_views;
    int m_loads = 0;
    Background m_background;
};

} // namespace warpdesk
