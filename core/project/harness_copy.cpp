#include "core/project/harness_copy.h"

#include "core/base/files.h"
#include "core/base/short_hash.h"
#include "core/base/staged_file.h"
#include "core/findings/catalogue.h"
#include "core/project/own_files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <list>

namespace warpdesk {
namespace {

// Raise it with each change that programs can come to need, so that an earlier Warpdesk leaves the copy alone.
constexpr int currentRevision = 4;
constexpr int firstRevisionWithAllChecks = 2;
constexpr int firstRevisionThatTunes = 3;
constexpr const char* stampedFile = "harness/all.cpp";
constexpr const char* stampForm = "// Revision %1, checksum %2. Warpdesk updates this folder until you edit it.\n";

// What a copy says of itself. Revision 1 says nothing.
struct Stamp {
    int revision = 1;
    QString checksum = "c3aa27a5466c3cf4";
};

struct Copy {
    Stamp stamp;
    QString checksum; // of the files as they are now
    QStringList paths;

    [[nodiscard]] bool isEdited() const { return checksum != stamp.checksum; }
};

// Line endings and byte order marks do not count, since git and editors change them unasked.
Copy examine(QList<SourceFile> files)
{
    static const QRegularExpression stampLine(R"(// Revision (\d+), checksum (\w+)\..*\n)");
    static const QRegularExpression isCode(R"(\.(h|cpp|cu|cuh)\z)");
    files.removeIf([](const SourceFile& file) { return !file.path.contains(isCode); });
    std::ranges::sort(files, {}, &SourceFile::path);
    Copy copy;
    QString all;
    for (const SourceFile& file : std::as_const(files)) {
        QString text = QString::fromUtf8(file.contents).remove('\r').remove(QChar::ByteOrderMark);
        if (const auto match = stampLine.match(file.path == stampedFile ? text : QString()); match.hasMatch()) {
            copy.stamp = {match.captured(1).toInt(), match.captured(2)};
            text.remove(match.capturedStart(), match.capturedLength());
        }
        all += file.path + '\n' + text;
        copy.paths << file.path;
    }
    copy.checksum = shortHash(all.toUtf8(), 16);
    return copy;
}

std::optional<Copy> copyIn(const Project& project)
{
    if (project.kind() != ProgramKind::Bench || !QFileInfo(project.path + "/harness").isDir())
        return std::nullopt;
    return examine(filesIn(project.path + "/harness", "harness/"));
}

QList<SourceFile> assembleHarness()
{
    QList<SourceFile> files = joinedHarness();
    const QString stamp = QString(stampForm).arg(currentRevision).arg(examine(files).checksum);
    std::ranges::find(files, stampedFile, &SourceFile::path)->contents.prepend(stamp.toUtf8());
    return files << SourceFile{"harness/LICENSE", readFile(":/kernels/LICENSE")};
}

// A copy of a lesson that was made before revision 3 calls parts of its harness that later ones do not have.
bool needsItsOwnHarness(const Project& project, const Copy& copy)
{
    static const QRegularExpression removed(R"(\bsurveyGpu\b|\bRoundTripCheck\b|gpu/(ceilings|occupancy)\.cuh)");
    return copy.stamp.revision < 3 && std::ranges::any_of(ownSourcesOf(project), [](const SourceFile& file) {
        return QString::fromUtf8(file.contents).contains(removed);
    });
}

bool isCurrent(const Copy& copy)
{
    static const QString currentChecksum = examine(harnessFiles()).checksum;
    return copy.checksum == currentChecksum;
}

} // namespace

const QList<SourceFile>& harnessFiles()
{
    static const QList<SourceFile> files = assembleHarness();
    return files;
}

bool hasCurrentHarness(const Project& project)
{
    const std::optional<Copy> copy = copyIn(project);
    return copy && isCurrent(*copy);
}

bool hasOutdatedHarness(const Project& project)
{
    const std::optional<Copy> copy = copyIn(project);
    return copy && copy->isEdited() && copy->stamp.revision < currentRevision && !needsItsOwnHarness(project, *copy);
}

bool keepsEarlierHarness(const Project& project)
{
    const std::optional<Copy> copy = copyIn(project);
    return copy && copy->stamp.revision < firstRevisionThatTunes
        && (copy->isEdited() || needsItsOwnHarness(project, *copy));
}

QList<Finding> updateHarness(const Project& project)
{
    const std::optional<Copy> copy = copyIn(project);
    if (!copy || copy->stamp.revision > currentRevision)
        return {};
    if (copy->isEdited() || needsItsOwnHarness(project, *copy))
        return copy->stamp.revision < firstRevisionWithAllChecks ? QList{makeFinding(FindingId::HarnessOutdated)}
                                                                 : QList<Finding>();
    if (isCurrent(*copy))
        return {};

    const QDir folder(project.path);
    QStringList obsolete = copy->paths;
    std::list<StagedFile> staged;
    for (const SourceFile& file : harnessFiles()) {
        makeFolder(QFileInfo(folder, file.path).path());
        staged.emplace_back(folder.filePath(file.path), file.contents);
        obsolete.removeAll(file.path);
    }
    for (StagedFile& file : staged)
        file.commit();
    for (const QString& path : std::as_const(obsolete))
        QFile::remove(folder.filePath(path));
    return {makeFinding(FindingId::HarnessUpdated)};
}

} // namespace warpdesk
