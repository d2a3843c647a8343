#pragma once

#include <QList>
#include <QVersionNumber>

#include <optional>

namespace warpdesk {

// Follows nested if, else and endif, to tell which lines are never reached. An unknown condition may go either way.
class Branches {
public:
    void open(std::optional<bool> condition) { m_levels.append({condition == false, condition == true}); }
    // Starts an else-if branch. A plain else has a true condition.
    void elseIf(std::optional<bool> condition)
    {
        if (!m_levels.isEmpty())
            m_levels.last()
                = {m_levels.last().isSettled || condition == false, m_levels.last().isSettled || condition == true};
    }
    void close() { m_levels.resize(std::max<qsizetype>(m_levels.size() - 1, 0)); }
    [[nodiscard]] bool isDead() const { return std::ranges::any_of(m_levels, &Level::isDead); }

private:
    struct Level {
        bool isDead = false;
        bool isSettled = false; // an earlier branch, or this one, is surely taken
    };

    QList<Level> m_levels;
};

} // namespace warpdesk
