#pragma once

#include "core/tune/tune_request.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace warpdesk {

// What to tune, with a count of the settings or the mistake in them.
class TuneForm : public QWidget {
    Q_OBJECT

public:
    // `button` goes at the end of the fields, and `footer` beside the count.
    TuneForm(QWidget* button, QWidget* footer);

    // None while the form is empty or has a mistake.
    [[nodiscard]] std::optional<TuneOptions> options() const;
    // Fills in a first search that suits this code.
    void suggestFor(const QString& code);
    // It stays until the next edit, or until check() is called.
    void showMistake(const QString& text);
    void check();

signals:
    void edited();
    void submitted();

private:
    QPlainTextEdit* m_settings;
    QLineEdit* m_blocks;
    QLineEdit* m_size;
    QLineEdit* m_kernel;
    QSpinBox* m_budget;
    QLabel* m_count;
    QLabel* m_mistake;
    QWidget* m_footer;
    std::optional<SearchSpace> m_space;
};

} // namespace warpdesk
