// SPDX-License-Identifier: MIT
#include "harness/platform.h"

#include <omp.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <new>
#include <sstream>
#include <string>
#include <vector>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <shellapi.h>
#ifdef _MSC_VER
#pragma comment(lib, "shell32")
#endif
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace bench {

#ifdef _WIN32

namespace {

std::wstring fromUtf8(const std::string& text)
{
    const auto length = static_cast<int>(text.size());
    std::wstring wide(text.size(), L' ');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

std::string toUtf8(const std::wstring& wide)
{
    const auto length = static_cast<int>(wide.size());
    std::string text(3 * wide.size(), ' ');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), 3 * length, nullptr, nullptr));
    return text;
}

// `fill` gives the length of its text, or with no room the room that it needs.
template <typename Fill>
std::wstring textFrom(Fill fill)
{
    std::wstring text(fill(nullptr, 0), L' ');
    text.resize(fill(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

std::vector<std::string> libraryFolders()
{
    std::istringstream list(toUtf8(textFrom(
        [](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(L"WARPDESK_LIBRARY_FOLDER", text, room); })));
    std::vector<std::string> folders;
    for (std::string folder; std::getline(list, folder, ';');)
        if (!folder.empty())
            folders.push_back(folder);
    return folders;
}

void* openLibraryFile(const std::string& path)
{
    std::wstring file = fromUtf8(path);
    // Given a full path with backslashes, Windows looks beside a library for those that it needs.
    const bool hasFolder = path.find('/') != std::string::npos;
    if (hasFolder)
        file = textFrom([&](wchar_t* text, DWORD room) { return GetFullPathNameW(file.c_str(), room, text, nullptr); });
    DWORD errorMode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &errorMode); // or a damaged library opens a dialog
    void* const library = LoadLibraryExW(file.c_str(), nullptr, hasFolder ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
    SetThreadErrorMode(errorMode, nullptr);
    return library;
}

} // namespace

// argv is in the system's code page, which cannot spell every path.
std::vector<std::string> programArguments(int /*argc*/, char** /*argv*/)
{
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i)
        arguments.push_back(toUtf8(words[i]));
    LocalFree(words);
    return arguments;
}

void keepLineEndings()
{
    static_cast<void>(_setmode(_fileno(stdout), _O_BINARY));
}

unsigned usableCores()
{
    static const auto cores = static_cast<unsigned>(omp_get_max_threads());
    return cores;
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
    const HANDLE file = CreateFileW(fromUtf8(path).c_str(), GENERIC_READ | GENERIC_WRITE,
        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return nullptr;
    const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READWRITE, 0, 0, nullptr);
    CloseHandle(file);
    if (mapping == nullptr)
        return nullptr;
    void* const memory = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, bytes);
    CloseHandle(mapping);
    return memory;
}

std::optional<std::uint64_t> regularFileBytes(const std::string& path)
{
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(fromUtf8(path).c_str(), GetFileExInfoStandard, &facts) == 0
        || (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return std::nullopt;
    return std::uint64_t{facts.nFileSizeHigh} << 32U | facts.nFileSizeLow;
}

std::FILE* openForReading(const std::string& path)
{
    return _wfsopen(fromUtf8(path).c_str(), L"rb", _SH_DENYNO);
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

std::vector<std::string> libraryFolders()
{
    const char* folder = std::getenv("WARPDESK_LIBRARY_FOLDER");
    if (folder == nullptr || *folder == '\0')
        return {};
    return {folder};
}

void* openLibraryFile(const std::string& path)
{
    return dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
}

} // namespace

std::vector<std::string> programArguments(int argc, char** argv)
{
    return {argv + 1, argv + argc};
}

void keepLineEndings() { }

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

std::size_t lastLevelCacheBytes()
{
    if (const long bytes = std::max(sysconf(_SC_LEVEL3_CACHE_SIZE), sysconf(_SC_LEVEL2_CACHE_SIZE)); bytes > 0)
        return static_cast<std::size_t>(bytes);
    // On Arm only the kernel knows. Its files say "2048K".
    const std::string caches = "/sys/devices/system/cpu/cpu0/cache/index";
    std::size_t largest = 0;
    for (std::size_t index = 0, kibibytes = 0; std::ifstream(caches + std::to_string(index) + "/size") >> kibibytes;
         ++index)
        largest = std::max(largest, 1024 * kibibytes);
    return largest;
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

std::optional<std::uint64_t> regularFileBytes(const std::string& path)
{
    struct stat facts { };
    if (stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode))
        return std::nullopt;
    return static_cast<std::uint64_t>(facts.st_size);
}

std::FILE* openForReading(const std::string& path)
{
    return std::fopen(path.c_str(), "rb");
}

void* findSymbol(void* library, const char* name)
{
    return dlsym(library, name);
}

#endif

void* openLibrary(const std::vector<std::string>& fileNames)
{
    std::vector<std::string> prefixes = libraryFolders();
    for (std::string& prefix : prefixes)
        prefix += '/';
    prefixes.emplace_back();
    for (const std::string& prefix : prefixes)
        for (const std::string& name : fileNames)
            if (void* library = openLibraryFile(prefix + name))
                return library;
    return nullptr;
}

} // namespace bench

#ifdef __MINGW32__

// MinGW's own fma rounds more than once, so it would not match a GPU. The linker takes these in its place.
namespace {

template <typename Real>
Real fmaByInstruction(Real a, Real b, Real c)
{
    if constexpr (sizeof(Real) == sizeof(float)) // NOLINT(bugprone-branch-clone): the instructions differ
        asm volatile("vfmadd213ss %2, %1, %0" : "+x"(a) : "x"(b), "x"(c));
    else
        asm volatile("vfmadd213sd %2, %1, %0" : "+x"(a) : "x"(b), "x"(c));
    return a;
}

template <typename Real>
__attribute__((noinline)) Real fmaByWindows(const char* name, Real a, Real b, Real c)
{
    static const auto function
        = reinterpret_cast<Real (*)(Real, Real, Real)>(bench::findSymbol(LoadLibraryW(L"ucrtbase.dll"), name));
    return function(a, b, c);
}

} // namespace

extern "C" double fma(double a, double b, double c)
{
    return __builtin_cpu_supports("fma") ? fmaByInstruction(a, b, c) : fmaByWindows("fma", a, b, c);
}

extern "C" float fmaf(float a, float b, float c)
{
    return __builtin_cpu_supports("fma") ? fmaByInstruction(a, b, c) : fmaByWindows("fmaf", a, b, c);
}

#endif
