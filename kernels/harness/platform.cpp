// SPDX-License-Identifier: MIT
#include "harness/platform.h"

#include <omp.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <new>
#include <string>
#include <vector>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace bench {

#ifdef _WIN32

unsigned usableCores()
{
    return static_cast<unsigned>(omp_get_max_threads());
}

double availableHostBytes()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullAvailPhys);
}

std::size_t lastLevelCacheBytes()
{
    DWORD bytes = 0;
    GetLogicalProcessorInformation(nullptr, &bytes);
    std::vector<SYSTEM_LOGICAL_PROCESSOR_INFORMATION> parts(bytes / sizeof(SYSTEM_LOGICAL_PROCESSOR_INFORMATION));
    GetLogicalProcessorInformation(parts.data(), &bytes);
    std::size_t total = 0;
    for (const auto& part : parts)
        if (part.Relationship == RelationCache && part.Cache.Level == 3)
            total += part.Cache.Size;
    return total;
}

void* allocatePages(std::size_t bytes)
{
    void* pages = VirtualAlloc(nullptr, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    if (pages == nullptr)
        throw std::bad_alloc();
    return pages;
}

void freePages(void* pages, std::size_t /*bytes*/) noexcept
{
    VirtualFree(pages, 0, MEM_RELEASE);
}

void* shareFile(const std::string& path, std::size_t bytes)
{
    HANDLE file = CreateFileA(path.c_str(), GENERIC_READ | GENERIC_WRITE,
        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
    HANDLE mapping = CreateFileMappingA(file, nullptr, PAGE_READWRITE, 0, 0, nullptr);
    return mapping != nullptr ? MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, bytes) : nullptr;
}

static void* openLibraryFile(const std::string& path)
{
    return LoadLibraryA(path.c_str());
}

void* findSymbol(void* library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

#else

namespace {

// This process's control group and those above it: a container or a Slurm job may set a limit on any of them.
std::vector<std::string> controlGroupFolders()
{
    std::ifstream groups("/proc/self/cgroup");
    std::string path;
    for (std::string line; std::getline(groups, line);)
        if (line.rfind("0::/", 0) == 0)
            path = line.substr(3);
    std::vector<std::string> folders{"/sys/fs/cgroup"};
    for (; path.size() > 1; path.erase(path.rfind('/')))
        folders.push_back("/sys/fs/cgroup" + path);
    return folders;
}

double numberAfter(const std::string& key, const std::string& file)
{
    std::ifstream words(file);
    double number = 0;
    for (std::string word; words >> word;)
        if (word == key && words >> number)
            break;
    return number;
}

void* openLibraryFile(const std::string& path)
{
    return dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
}

} // namespace

unsigned usableCores()
{
    static const unsigned cores = [] {
        double limit = omp_get_max_threads();
        for (const std::string& folder : controlGroupFolders()) {
            double quota = 0;
            double period = 0;
            if (std::ifstream(folder + "/cpu.max") >> quota >> period) // "max" is no number, and no limit
                limit = std::min(limit, std::ceil(quota / period));
        }
        return static_cast<unsigned>(limit);
    }();
    return cores;
}

double availableHostBytes()
{
    double available = 1024 * numberAfter("MemAvailable:", "/proc/meminfo");
    for (const std::string& folder : controlGroupFolders()) {
        double limit = 0;
        if (std::ifstream(folder + "/memory.max") >> limit)
            available = std::min(available, limit - numberAfter("anon", folder + "/memory.stat"));
    }
    return available;
}

std::size_t lastLevelCacheBytes()
{
    return static_cast<std::size_t>(std::max({sysconf(_SC_LEVEL3_CACHE_SIZE), sysconf(_SC_LEVEL2_CACHE_SIZE), 0L}));
}

void* allocatePages(std::size_t bytes)
{
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        throw std::bad_alloc();
    madvise(pages, bytes, MADV_HUGEPAGE); // only a hint: it spares the CPU most of its TLB misses
    return pages;
}

void freePages(void* pages, std::size_t bytes) noexcept
{
    munmap(pages, bytes);
}

void* shareFile(const std::string& path, std::size_t bytes)
{
    const int file = open(path.c_str(), O_RDWR);
    if (file < 0)
        return nullptr;
    const bool isLongEnough = lseek(file, 0, SEEK_END) >= static_cast<off_t>(bytes);
    void* memory = isLongEnough ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
    close(file);
    return memory != MAP_FAILED ? memory : nullptr;
}

void* findSymbol(void* library, const char* name)
{
    return dlsym(library, name);
}

#endif

void* openLibrary(const std::vector<std::string>& fileNames)
{
    std::vector<std::string> folders{""};
    if (const char* folder = std::getenv("WARPDESK_LIBRARY_FOLDER"); folder != nullptr && *folder != '\0')
        folders.insert(folders.begin(), folder + std::string("/"));
    for (const std::string& folder : folders)
        for (const std::string& name : fileNames)
            if (void* library = openLibraryFile(folder + name))
                return library;
    return nullptr;
}

} // namespace bench
