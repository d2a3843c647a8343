#pragma once

#include <QString>

namespace warpdesk {

// A program's output, limited in size. The start holds the root cause and the end the last message, so the middle is
// dropped.
class OutputLog {
public:
    void append(const QString& line)
    {
        (m_head.size() < keptCharacters ? m_head : m_tail) += line + '\n';
        if (m_tail.size() > 2 * keptCharacters)
            m_tail = "…" + m_tail.right(keptCharacters);
    }
    [[nodiscard]] QString text() const { return m_head + m_tail; }

private:
    static constexpr qsizetype keptCharacters = 128'000;

    QString m_head;
    QString m_tail;
};

} // namespace warpdesk
