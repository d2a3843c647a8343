// SPDX-License-Identifier: MIT
#include "tracer/cupti.h"

#include "tracer/log.h"

#include <climits>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

namespace tracer::cupti {
namespace {

constexpr std::array sharedNames{"libcupti.so.13", "libcupti.so.12", "libcupti.so.11.8", "libcupti.so.14"};

void* openFirstOf(const char* paths)
{
    while (paths != nullptr && *paths != '\0') {
        std::array<char, PATH_MAX> path{};
        const std::size_t length = std::strcspn(paths, ":");
        if (length < path.size())
            std::memcpy(path.data(), paths, length);
        if (void* handle = path[0] != '\0' ? dlopen(path.data(), RTLD_NOW) : nullptr)
            return handle;
        paths += length + (paths[length] == ':' ? 1 : 0);
    }
    return nullptr;
}

void* open()
{
    for (const char* name : sharedNames) // two in one process would compete for the driver
        if (void* handle = dlopen(name, RTLD_NOW | RTLD_NOLOAD))
            return handle;
    dlerror();
    return openFirstOf(std::getenv(librariesVariable));
}

template <typename Function>
bool find(Function& function, const char* name)
{
    function = reinterpret_cast<Function>(dlsym(library.handle, name));
    return function != nullptr;
}

bool findFunctions()
{
    return find(library.getResultString, "cuptiGetResultString")
        && find(library.getCallbackName, "cuptiGetCallbackName") && find(library.subscribe, "cuptiSubscribe")
        && find(library.enableCallback, "cuptiEnableCallback")
        && find(library.registerClock, "cuptiActivityRegisterTimestampCallback")
        && find(library.registerBuffers, "cuptiActivityRegisterCallbacks")
        && find(library.enable, "cuptiActivityEnable")
        && find(library.configureCounters, "cuptiActivityConfigureUnifiedMemoryCounter")
        && find(library.flushAll, "cuptiActivityFlushAll") && find(library.nextRecord, "cuptiActivityGetNextRecord")
        && find(library.droppedRecords, "cuptiActivityGetNumDroppedRecords");
}

} // namespace

Library library{};

bool load()
{
    library.handle = open();
    if (library.handle == nullptr) {
        log::noteProblem(Problem::CuptiMissing, dlerror());
        return false;
    }
    std::uint32_t version = 0;
    if (find(library.getVersion, "cuptiGetVersion"))
        library.getVersion(&version);
    log::EditHeader()->cuptiVersion = version;
    if (version >= oldestVersion && version < firstUnknownVersion && findFunctions())
        return true;
    Dl_info file{};
    dladdr(reinterpret_cast<void*>(library.getVersion), &file);
    log::noteProblem(Problem::CuptiUnsupported, file.dli_fname);
    return false;
}

bool succeeds(Result result)
{
    if (result == 0)
        return true;
    const char* name = nullptr;
    library.getResultString(result, &name);
    log::noteProblem(Problem::CuptiRefused, name);
    return false;
}

} // namespace tracer::cupti
