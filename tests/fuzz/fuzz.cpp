// What libFuzzer calls. Beside its own options, a target takes --write-seeds=FOLDER.

#include "tests/fuzz/fuzz.h"

#include "core/base/files.h"
#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QTemporaryDir>

namespace warpdesk {

CommandOutput runToEnd(const Command& command, std::chrono::milliseconds /*limit*/)
{
    return fuzz::answerCommand ? fuzz::answerCommand(command)
                               : CommandOutput{{ProcessResult::Ending::FailedToStart}, {}};
}

namespace fuzz {

QString repositoryPath(const QString& path)
{
    return WARPDESK_REPOSITORY "/" + path;
}

QByteArrayList filesIn(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator below(repositoryPath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
         below.hasNext();)
        paths << below.next();
    paths.sort();
    QByteArrayList files;
    std::ranges::transform(paths, std::back_inserter(files), readFile);
    return files;
}

QString workFolder()
{
    static const QTemporaryDir folder;
    if (!folder.isValid())
        qFatal("Cannot make a temporary folder: %s", qPrintable(folder.errorString()));
    return QFileInfo(folder.path()).canonicalFilePath();
}

} // namespace fuzz
} // namespace warpdesk

using namespace warpdesk;

// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    for (const char* variable : {"HOME", "PATH", "TMPDIR"})
        qputenv(variable, QFile::encodeName(fuzz::workFolder()));
    for (const QString& option : QCoreApplication::arguments().filter("--write-seeds=")) {
        const QString folder = option.section('=', 1);
        makeFolder(folder);
        int number = 0;
        for (const QByteArray& seed : fuzz::seeds())
            writeFile(QString("%1/seed-%2").arg(folder).arg(++number), seed);
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t room, unsigned seed)
{
    QRandomGenerator random(seed);
    const QByteArray changed = fuzz::mutate({data, static_cast<qsizetype>(size)}, random).left(room);
    std::ranges::copy(changed, data);
    return changed.size();
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    try {
        fuzz::exercise({data, static_cast<qsizetype>(size)});
    } catch (const InputError&) {
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
