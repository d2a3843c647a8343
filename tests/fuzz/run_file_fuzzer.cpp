// A Run file, through everything that shows it, and compared with a sound Run of the same lesson.

#include "core/run/run_file.h"
#include "tests/fuzz/mutators.h"
#include "tests/fuzz/runs.h"

#include <QJsonDocument>

namespace warpdesk::fuzz {

QByteArrayList seeds()
{
    QByteArrayList files;
    for (const Run& run : smallRuns())
        files << json::compact(runDocument(run));
    return files;
}

QByteArray mutate(const QByteArray& input, QRandomGenerator& random)
{
    return json::compact(mutateJson(QJsonDocument::fromJson(input).object(), random));
}

void exercise(const QByteArray& input)
{
    static const QList<Run> sound = smallRuns();
    const Run run = parseRun(input);
    const auto peer = std::ranges::find_if(sound, [&](const Run& other) {
        return other.lesson.id == run.lesson.id && other.sweep.variesBlockSize() == run.sweep.variesBlockSize();
    });
    useRun(run, peer != sound.end() ? *peer : run);
}

} // namespace warpdesk::fuzz
