#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace warpdesk {

// Follows nested if, else and endif, to tell which lines are never reached. An unknown condition may go either way.
class Branches {
public:
    // `keyword` is "else", "endif", or some form of if or else-if, which alone use `condition`. Gives false for one
    // that belongs to no if.
    bool follow(const QString& keyword, std::optional<bool> condition)
    {
        if (keyword.startsWith("if"))
            m_levels.emplace_back();
        if (m_levels.isEmpty())
            return false;
        const bool wasSettled = m_levels.takeLast().isSettled;
        if (keyword == "else")
            condition = true;
        if (keyword != "endif")
            m_levels.append({wasSettled || condition == false, wasSettled || condition == true});
        return true;
    }
    [[nodiscard]] bool isDead() const { return std::ranges::any_of(m_levels, &Level::isDead); }

private:
    struct Level {
        bool isDead = false;
        bool isSettled = false; // an earlier branch, or this one, is surely taken
    };

    QList<Level> m_levels;
};

} // namespace warpdesk
