#include "core/tune/winner.h"

#include "core/base/staged_file.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/project_settings.h"
#include "core/tune/code_values.h"

#include <QDir>

#include <list>

namespace warpdesk {

QStringList applyWinner(const Project& project, const Tuning& tuning, const Machine& localMachine)
{
    if (!tuning.best)
        throw InputError(Tr::tr("No setting was found to be the best, so there is nothing to write."));
    Project current = openProject(project.path);
    if (!current.manifest || !tuning.isOf(current))
        throw InputError(Tr::tr("The code has changed since it was tuned. Tune it again."));

    const CodeValues values(current, tuning.space);
    QStringList changed;
    std::list<StagedFile> staged;
    for (const TextFile& file : values.filesFor(*tuning.best, true)) {
        if (file.isChanged()) {
            staged.emplace_back(file.path(), file.bytes());
            changed << QDir(current.path).relativeFilePath(file.path());
        }
    }
    Profiles profiles = current.manifest->asked;
    for (Profile* profile : {&profiles.gpu, &profiles.emulator})
        profile->extraFlags = values.flagsFor(*tuning.best, profile->extraFlags);
    if (const Profiles before = current.manifest->asked; profiles != before) {
        if (const QList<Finding> kept = updateSettings(current, profiles, localMachine); !kept.isEmpty()) {
            std::ignore = updateSettings(current, before, localMachine);
            throw InputError(adviceFor(kept.first()).seen);
        }
        changed << current.manifest->settings.value(0).file << manifestName;
    }
    for (StagedFile& file : staged)
        file.commit();
    return changed;
}

} // namespace warpdesk
