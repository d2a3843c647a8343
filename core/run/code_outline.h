#pragma once

#include <QStringList>

namespace warpdesk {

// Where a C++ file defines its names, found by its brackets alone. It is for showing code, and may miss what macros
// hide.
class CodeOutline {
public:
    // A range of characters.
    struct Span {
        qsizetype begin = 0;
        qsizetype end = 0;
    };

    enum class Kind {
        Kernel,
        DeviceFunction,
        HostFunction, // or a lambda
        Other, // a type, a variable or a macro
    };

    struct Definition {
        QString name;
        Kind kind = Kind::Other;
        Span span;
    };

    explicit CodeOutline(const QString& text);

    // Those that are outside all functions.
    [[nodiscard]] const QList<Definition>& definitions() const { return m_definitions; }
    // Lists the variables that the function around `position` has initialised before it, in order.
    [[nodiscard]] QList<Definition> localsBefore(qsizetype position) const;
    // Finds the statement on that line that gives the harness this series, or else the line itself.
    [[nodiscard]] Span callDeclaring(const QString& series, int line) const;
    // Lists the names that a span uses, apart from members, in order.
    [[nodiscard]] QStringList namesIn(Span span) const;
    // Returns the line of a character, counting from 1.
    [[nodiscard]] int lineOf(qsizetype position) const;

private:
    void findMacros();
    void findDefinitions();
    void addDefinition(Span span, qsizetype headEnd);
    // Returns the position after the bracket that closes the one at `opening`.
    [[nodiscard]] qsizetype afterBrackets(qsizetype opening) const;
    [[nodiscard]] qsizetype endOfStatement(qsizetype position) const;
    [[nodiscard]] QString codeIn(Span span) const { return m_code.mid(span.begin, span.end - span.begin); }

    QString m_text;
    QString m_code; // m_text with spaces over its comments and literals
    QList<qsizetype> m_lineStarts{0};
    QList<Span> m_directives;
    QList<Definition> m_definitions;
};

} // namespace warpdesk
