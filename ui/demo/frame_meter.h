#pragma once

#include "core/base/json.h"

#include <deque>

namespace warpdesk {

struct FrameFigures {
    double perSecond = 0; // 0 until there are two
    Seconds compute{};
    Seconds display{}; // the copy from the GPU, and painting
};

// The rate and the median times of the frames that reached the screen in the last second, or of the last two.
class FrameMeter {
public:
    void add(Seconds at, Seconds compute, Seconds display)
    {
        m_frames.push_back({at, compute, display});
        while (m_frames.size() > 2 && at - m_frames.front().at > Seconds(1))
            m_frames.pop_front();
    }

    [[nodiscard]] std::optional<FrameFigures> figures() const
    {
        if (m_frames.empty())
            return std::nullopt;
        const Seconds span = m_frames.back().at - m_frames.front().at;
        return FrameFigures{span.count() > 0 ? static_cast<double>(m_frames.size() - 1) / span.count() : 0,
            medianOf(&Shown::compute), medianOf(&Shown::display)};
    }

private:
    struct Shown {
        Seconds at;
        Seconds compute;
        Seconds display;
    };

    [[nodiscard]] Seconds medianOf(Seconds Shown::*part) const
    {
        std::deque<Shown> sorted = m_frames;
        std::ranges::sort(sorted, {}, part);
        return sorted[sorted.size() / 2].*part;
    }

    std::deque<Shown> m_frames;
};

} // namespace warpdesk
