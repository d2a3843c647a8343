#pragma once

#include "core/trace/trace.h"

namespace warpdesk {

// The moments that any of some spans cover.
class CoveredTime {
public:
    // Spans must come in the order of their starts.
    void add(TimeSpan span)
    {
        if (!m_pieces.empty() && span.start <= m_pieces.back().span.end)
            m_pieces.back().span.end = std::max(m_pieces.back().span.end, span.end);
        else
            m_pieces.push_back({span, total()});
    }

    [[nodiscard]] Nanoseconds total() const
    {
        return m_pieces.empty() ? Nanoseconds() : m_pieces.back().earlier + m_pieces.back().span.length();
    }
    [[nodiscard]] Nanoseconds within(TimeSpan span) const { return before(span.end) - before(span.start); }

private:
    struct Piece {
        TimeSpan span;
        Nanoseconds earlier; // the length of all the pieces before it
    };

    [[nodiscard]] Nanoseconds before(Nanoseconds time) const
    {
        const auto next = std::ranges::upper_bound(m_pieces, time, {}, [](auto& piece) { return piece.span.start; });
        if (next == m_pieces.begin())
            return {};
        const Piece& piece = *std::prev(next);
        return piece.earlier + std::min(time, piece.span.end) - piece.span.start;
    }

    std::vector<Piece> m_pieces;
};

} // namespace warpdesk
