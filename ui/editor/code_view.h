#pragma once

#include <Qsci/qsciscintilla.h>

namespace warpdesk {

enum class Syntax { Cuda, Plain };

// Source text in the theme's colours, with line numbers.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeView(Syntax syntax = Syntax::Cuda);

    void setSyntax(Syntax syntax);
    [[nodiscard]] static Syntax syntaxOf(const QString& path);

signals:
    void restyled();

protected:
    bool event(QEvent* event) override;

private:
    void applyColours();

    std::optional<QColor> m_paper; // of the theme that it has the colours of
};

} // namespace warpdesk
