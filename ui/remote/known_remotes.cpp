#include "ui/remote/known_remotes.h"

#include "ui/settings.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostRemembered = 12;

QList<Remote> knownExcept(const Remote& remote)
{
    QList<Remote> known = knownRemotes();
    known.removeIf([&](const Remote& other) { return other.title() == remote.title(); });
    return known;
}

} // namespace

QList<Remote> knownRemotes()
{
    try {
        return restoreRemotes(settings::remotes());
    } catch (const InputError&) { // there are none yet, or none that this version can read
        return {};
    }
}

QList<Remote> offeredRemotes()
{
    QList<Remote> remotes = knownRemotes();
    if (platform::isWindows && !remotes.contains(defaultWsl()))
        remotes << defaultWsl();
    return remotes;
}

void rememberRemote(const Remote& remote)
{
    settings::setRemotes(storeRemotes((QList{remote} + knownExcept(remote)).mid(0, mostRemembered)));
}

void forgetRemote(const Remote& remote)
{
    settings::setRemotes(storeRemotes(knownExcept(remote)));
}

} // namespace warpdesk
