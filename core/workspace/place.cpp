#include "core/workspace/place.h"

#include "core/profile/pairing.h"

namespace warpdesk {

const BenchProgram& BuiltInPrograms::forType(BuildType type) const
{
    if (!isEmulated(type))
        return gpu;
    return type == BuildType::EmuDebug ? emuDebug : emuRelease;
}

const Lesson& BuiltInPrograms::lesson(const QString& id, BuildType type) const
{
    // If that type's program could not be asked, running it will say why.
    return (forType(type).lessons.isEmpty() ? gpu : forType(type)).lesson(id);
}

BuiltInPrograms describeBuiltInPrograms(const QString& gpuProgram)
{
    const auto describe = [&](BuildType type) { return describeBenchProgram(builtInProgramFor(gpuProgram, type)); };
    return {describe(BuildType::Release), describe(BuildType::EmuRelease), describe(BuildType::EmuDebug)};
}

Place Place::of(const Connection& connection)
{
    auto place = json::read<Place>(connection.greeting());
    place.remote = connection.remote();
    return place;
}

void Place::borrowToolsFrom(const Machine& here)
{
    canBorrowToolkit = takesBuildsFromHere() && !here.toolkits.isEmpty();
}

bool Place::lacksBuiltInGpuCode() const
{
    return !builtIn.gpu.lessons.isEmpty() && builtIn.gpu.program.cudaVersion.isNull()
        && machine.host.traits().shipsGpuLessons;
}

bool Place::takesBuildsFromHere() const
{
    return remote && !platform::isWindows; // every other machine runs Linux
}

bool Place::needsBuildHere(const Project& project, BuildType type) const
{
    if (!takesBuildsFromHere())
        return false;
    if (project.system && !buildSystems.contains(*project.system))
        return true;
    if (isEmulated(type))
        return !compilerForEmulator(machine) || hasOldLibraries;
    return std::ranges::none_of(rankPairs(machine), [this](Pair pair) { return isPromising(pair, machine); });
}

} // namespace warpdesk
