#include "core/machine/cupti_search.h"

#include "core/machine/search.h"

namespace warpdesk {

QStringList findCupti(const System& system, const Machine& machine, const QString& nvcc)
{
    const auto foldersOf = [](const Toolkit& toolkit) {
        const QString root = toolkit.folder(); // NVIDIA's installers, conda and pip each have a place for it
        return QStringList{
            toolkit.libraryFolder, root + "/extras/CUPTI/lib64", root + "/lib", root + "/../cuda_cupti/lib"};
    };
    QStringList folders = foldersIn(system, "LD_LIBRARY_PATH");
    for (const Toolkit& toolkit : machine.toolkits)
        folders << foldersOf(toolkit);
    for (const QString& environment : condaEnvironments(system))
        folders << environment + "/lib" << expand(system, environment, "lib/python3*/site-packages/nvidia/*/lib");
    if (const QString active = folderIn(system, "VIRTUAL_ENV"); !active.isEmpty())
        folders << expand(system, active, "lib/python3*/site-packages/nvidia/*/lib");
    folders << expand(system, "/usr/local", "cuda*/lib64") << expand(system, "/usr/local", "cuda*/extras/CUPTI/lib64")
            << expand(system, "/usr/lib", "*-linux-gnu");

    QStringList libraries;
    const auto search = [&](const QStringList& places) {
        for (const int major : {13, 12}) // the newer knows every call of the older runtime
            for (const QString& folder : major <= machine.driver.newestCuda.majorVersion() ? places : QStringList())
                libraries << system.realFile(folder + "/libcupti.so." + QString::number(major));
    };
    if (const Toolkit* preferred = machine.findToolkit(nvcc))
        search(foldersOf(*preferred));
    search(folders);
    libraries.removeAll(QString());
    libraries.removeDuplicates();
    return libraries;
}

} // namespace warpdesk
