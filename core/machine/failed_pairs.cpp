#include "core/machine/failed_pairs.h"

#include "core/base/locations.h"

namespace warpdesk {
namespace {

constexpr json::Format failedPairsFormat{"warpdesk-failed-pairs", 1};

} // namespace

QString failedPairsFile()
{
    return cacheFolder() + "/failed-pairs.json";
}

QList<FailedPair> readFailedPairs(const System& system)
{
    try {
        return json::read<QList<FailedPair>>(
            json::openDocument(system.readText(failedPairsFile()).toUtf8(), failedPairsFormat).value("pairs"));
    } catch (const InputError&) {
        return {};
    }
}

QByteArray storeFailedPairs(const QList<FailedPair>& pairs)
{
    return json::indented(json::document({{"pairs", json::write(pairs)}}, failedPairsFormat));
}

} // namespace warpdesk
