#include "core/run/line_diff.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <span>
#include <vector>

namespace warpdesk {
namespace {

struct DiffLine {
    qsizetype textId = 0; // the same for equal lines
    bool isKept = false;
};
using DiffLines = std::span<DiffLine>;

// Element j is the length of the longest common subsequence of all of `old` and the first j lines of `now`.
template <typename Iterator>
std::vector<int> commonLengths(Iterator old, const Iterator& oldEnd, const Iterator& now, const Iterator& nowEnd)
{
    std::vector<int> lengths(nowEnd - now + 1);
    for (; old != oldEnd; ++old) {
        int diagonal = 0;
        auto length = lengths.begin();
        for (Iterator line = now; line != nowEnd; ++line, ++length)
            diagonal
                = std::exchange(length[1], old->textId == line->textId ? diagonal + 1 : std::max(length[0], length[1]));
    }
    return lengths;
}

// Returns how many lines of `now` go with the first `half` lines of `old`.
std::size_t bestSplit(DiffLines old, std::ptrdiff_t half, DiffLines now)
{
    std::vector<int> total = commonLengths(old.begin(), old.begin() + half, now.begin(), now.end());
    const std::vector<int> behind = commonLengths(old.rbegin(), old.rend() - half, now.rbegin(), now.rend());
    std::transform(total.begin(), total.end(), behind.rbegin(), total.begin(), std::plus());
    return std::ranges::max_element(total) - total.begin();
}

// Marks a longest common subsequence, by Hirschberg's method.
void keepCommonLines(DiffLines old, DiffLines now)
{
    const auto keep = [](DiffLine& a, DiffLine& b) {
        a.isKept = b.isKept = a.textId == b.textId;
        return a.isKept;
    };
    while (!old.empty() && !now.empty() && keep(old.front(), now.front())) {
        old = old.subspan(1);
        now = now.subspan(1);
    }
    while (!old.empty() && !now.empty() && keep(old.back(), now.back())) {
        old = old.first(old.size() - 1);
        now = now.first(now.size() - 1);
    }
    if (old.empty() || now.empty())
        return;
    if (old.size() == 1) {
        if (const auto same = std::ranges::find(now, old.front().textId, &DiffLine::textId); same != now.end())
            keep(old.front(), *same);
        return;
    }
    const std::ptrdiff_t half = std::ssize(old) / 2;
    const std::size_t split = bestSplit(old, half, now);
    keepCommonLines(old.first(half), now.first(split));
    keepCommonLines(old.subspan(half), now.subspan(split));
}

} // namespace

QString markChanges(const QString& before, const QString& after)
{
    QHash<QString, qsizetype> textIds;
    const auto numbered = [&textIds](const QStringList& texts) {
        std::vector<DiffLine> lines;
        lines.reserve(texts.size());
        for (const QString& text : texts)
            lines.push_back({*textIds.insert(text, textIds.value(text, textIds.size()))});
        return lines;
    };
    const QStringList oldTexts = before.trimmed().split('\n');
    const QStringList newTexts = after.trimmed().split('\n');
    std::vector<DiffLine> old = numbered(oldTexts);
    std::vector<DiffLine> now = numbered(newTexts);
    keepCommonLines(old, now);

    QStringList lines;
    for (qsizetype i = 0, j = 0; i < oldTexts.size() || j < newTexts.size();) {
        if (i < oldTexts.size() && !old[i].isKept) {
            lines << '-' + oldTexts[i++];
        } else if (!now[j].isKept) {
            lines << '+' + newTexts[j++];
        } else {
            lines << ' ' + oldTexts[i++];
            ++j;
        }
    }
    return lines.join('\n');
}

} // namespace warpdesk
