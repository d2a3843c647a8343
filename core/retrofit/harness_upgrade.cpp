#include "core/project/harness_copy.h"
#include "core/retrofit/upgrade.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostLinePairs = 4'000'000; // past this, a file is replaced as a whole

QList<ByteText> splitLines(const ByteText& text)
{
    QList<ByteText> lines;
    for (const Span line : text.lines())
        lines << text[line];
    return lines;
}

// Keeps the longest run of lines that the two texts share, and splices the rest.
void spliceInto(TextFile& file, const ByteText& wanted)
{
    const QList<ByteText> before = splitLines(file.text());
    const QList<ByteText> after = splitLines(wanted);
    if (before.size() * after.size() > mostLinePairs) {
        file.replace({0, file.text().size()}, wanted);
        return;
    }
    // How many lines are shared from each pair of lines on.
    std::vector shared(before.size() + 1, std::vector(after.size() + 1, 0));
    for (qsizetype i = before.size() - 1; i >= 0; --i)
        for (qsizetype j = after.size() - 1; j >= 0; --j)
            shared[i][j]
                = before[i] == after[j] ? shared[i + 1][j + 1] + 1 : std::max(shared[i + 1][j], shared[i][j + 1]);

    Span removed;
    ByteText added;
    for (qsizetype i = 0, j = 0; i < before.size() || j < after.size();) {
        const bool hasBoth = i < before.size() && j < after.size();
        if (hasBoth && before[i] == after[j]) {
            if (removed.size() > 0 || !added.isEmpty())
                file.replace(removed, std::exchange(added, {}));
            removed.start = removed.end += before[i++].size();
            ++j;
        } else if (hasBoth ? shared[i + 1][j] >= shared[i][j + 1] : i < before.size()) {
            removed.end += before[i++].size();
        } else {
            added += after[j++];
        }
    }
    file.replace(removed, added);
}

} // namespace

void upgradeHarness(Draft& draft)
{
    const QString folder = draft.plan.project.path;
    if (!QFile::exists(folder + '/' + manifestName) || !hasOutdatedHarness(openProject(folder)))
        return;
    for (const SourceFile& source : harnessFiles()) {
        TextFile& file = draft.file(folder + '/' + source.path);
        spliceInto(file, file.encode(QString::fromUtf8(source.contents)));
        file.applySplices();
    }
    draft.note(FindingId::HarnessReplaced);
}

} // namespace warpdesk
