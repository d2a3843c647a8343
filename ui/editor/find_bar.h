#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QsciScintilla;

namespace warpdesk {

// Finds text as it is typed, in any letter case. Hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    void setEditor(QsciScintilla* editor);
    void open();

protected:
    bool event(QEvent* event) override;

private:
    enum class Direction { Here, Next, Previous };

    void search(Direction direction);
    void dismiss();

    QPointer<QsciScintilla> m_editor;
    QLineEdit* m_text;
    QLabel* m_verdict;
};

} // namespace warpdesk
