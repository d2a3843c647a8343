#include "core/trace/kernel_source.h"

#include "core/build/build_plan.h"
#include "core/project/own_files.h"
#include "core/run/code_outline.h"
#include "core/trace/kernel_names.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype mostEntriesSeen = 5000;
constexpr qint64 largestSourceBytes = 4 << 20;

bool isPython(const QString& path)
{
    return path.endsWith(".py", Qt::CaseInsensitive);
}

// The nearest files come first.
QStringList sourcesNear(const QString& top)
{
    QStringList folders{top};
    QStringList paths;
    qsizetype seen = 0;
    for (qsizetype next = 0; next < folders.size() && seen < mostEntriesSeen; ++next) {
        for (const QFileInfo& entry : QDir(folders[next]).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            ++seen;
            if (entry.isDir() && !entry.isSymLink() && entry.fileName() != "build")
                folders << entry.filePath();
            else if (entry.isFile() && entry.size() <= largestSourceBytes
                && (isSourceFile(entry.filePath()) || isPython(entry.filePath())))
                paths << entry.filePath();
        }
    }
    return paths;
}

// Returns 0 if the file does not define it.
int lineDefining(const QString& name, const QString& path, const QString& text)
{
    if (!text.contains(name))
        return 0;
    if (isPython(path)) { // Triton and Numba use def, and others keep CUDA in a string
        const QRegularExpression definition(
            R"((\bdef\s+|__global__[^;{}]{0,200}?\b))" + QRegularExpression::escape(name) + R"(\s*\()");
        const qsizetype start = definition.match(text).capturedStart();
        return start < 0 ? 0 : static_cast<int>(QStringView(text).left(start).count('\n') + 1);
    }
    const CodeOutline outline(text);
    for (const CodeOutline::Definition& definition : outline.definitions())
        if (definition.kind == CodeOutline::Kind::Kernel && definition.name == name)
            return outline.lineOf(definition.span.begin);
    return 0;
}

} // namespace

std::optional<KernelSource> findKernelSource(const Trace& trace, const Operation& kernel)
{
    QString folder = trace.folder.startsWith("~/") ? QDir::homePath() + trace.folder.mid(1) : trace.folder;
    if (folder.isEmpty() && trace.lesson)
        folder = lessonSourceFolder(trace.lesson->id);
    if (folder.isEmpty())
        return std::nullopt;
    QStringList paths = sourcesNear(folder);
    // A folder of exercises may have a kernel of one name in every file.
    std::ranges::stable_partition(paths, [stem = QFileInfo(trace.program).baseName()](const QString& path) {
        return QFileInfo(path).baseName() == stem;
    });
    const QString name = definedNameOf(kernel.name);
    for (const QString& path : std::as_const(paths)) {
        QFile file(path);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        if (const int line = lineDefining(name, path, text); line > 0)
            return KernelSource{path, text, line};
    }
    return std::nullopt;
}

} // namespace warpdesk
