// SPDX-License-Identifier: MIT
#include "tracer/log.h"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

namespace tracer {

Nanoseconds now()
{
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * Nanoseconds{1'000'000'000} + time.tv_nsec;
}

std::uint32_t thisThread()
{
    return static_cast<std::uint32_t>(pthread_self()); // as CUPTI names threads
}

namespace log {
namespace {

pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
int file = -1;
std::array<char, PATH_MAX> stopPath;
Header header;
off_t fileSize = sizeof header;
std::array<char, 1 << 16> pending;
std::size_t pendingBytes = 0;
std::uint64_t pendingActivities = 0;
std::uint64_t activities = 0;
std::array<NameId, 1 << 14> knownNames;

struct Lock {
    Lock() { pthread_mutex_lock(&mutex); }
    ~Lock() { pthread_mutex_unlock(&mutex); }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
};

void setProblem(Problem problem, const char* detail)
{
    if (header.problem != Problem::None)
        return;
    header.problem = problem;
    std::snprintf(header.detail.data(), header.detail.size(), "%s", detail != nullptr ? detail : "");
}

void savePending()
{
    errno = ENOSPC; // a short write sets none
    const auto size = static_cast<ssize_t>(pendingBytes);
    if (header.problem == Problem::DiskFull || pwrite(file, pending.data(), pendingBytes, fileSize) != size) {
        setProblem(Problem::DiskFull, std::strerror(errno));
        header.lost += pendingActivities;
    }
    fileSize += size;
    pendingBytes = 0;
    pendingActivities = 0;
}

void put(const void* bytes, std::size_t size)
{
    std::memcpy(pending.data() + pendingBytes, bytes, size);
    pendingBytes += size;
}

void putEntry(Tag tag, const void* entry, std::size_t size)
{
    if (pendingBytes + sizeof tag + size + longestName > pending.size())
        savePending();
    put(&tag, sizeof tag);
    put(entry, size);
}

} // namespace

bool open()
{
    const char* folder = std::getenv(folderVariable);
    if (folder == nullptr)
        return false;
    header.loadStart = header.loadEnd = now();
    header.process = static_cast<std::uint32_t>(getpid());
    std::snprintf(stopPath.data(), stopPath.size(), "%s/%s", folder, stopFile);
    std::array<char, PATH_MAX> path{};
    // With the time, since a process keeps its id through exec().
    std::snprintf(
        path.data(), path.size(), "%s/%lld-%u.log", folder, static_cast<long long>(header.loadStart), header.process);
    file = ::open(path.data(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return file >= 0 && pwrite(file, &header, sizeof header, 0) == sizeof header;
}

bool isOurs()
{
    return header.process == static_cast<std::uint32_t>(getpid());
}

bool isToldToStop()
{
    return access(stopPath.data(), F_OK) == 0;
}

EditHeader::EditHeader()
{
    pthread_mutex_lock(&mutex);
}

EditHeader::~EditHeader()
{
    savePending();
    [[maybe_unused]] const ssize_t written = pwrite(file, &header, sizeof header, 0); // there is nobody else to tell
    pthread_mutex_unlock(&mutex);
}

Header* EditHeader::operator->() const
{
    return &header;
}

void noteProblem(Problem problem, const char* detail)
{
    const EditHeader edit;
    setProblem(problem, detail);
}

NameId name(const char* text)
{
    text = text != nullptr ? text : "";
    Name entry{0xcbf29ce484222325, strnlen(text, longestName)}; // FNV-1a
    for (std::size_t i = 0; i < entry.length; ++i)
        entry.id = (entry.id ^ static_cast<unsigned char>(text[i])) * 0x100000001b3;
    const Lock lock;
    NameId& known = knownNames[entry.id % knownNames.size()];
    if (known != entry.id && activities < mostActivities) {
        known = entry.id;
        putEntry(Tag::Name, &entry, sizeof entry);
        put(text, entry.length);
    }
    return entry.id;
}

void append(Tag tag, const void* entry, std::size_t size)
{
    const Lock lock;
    putEntry(tag, entry, size);
}

bool admits(Nanoseconds start)
{
    const Lock lock;
    if (activities < mostActivities) {
        ++activities;
        ++pendingActivities;
        return true;
    }
    ++header.omitted;
    if (start > 0)
        header.firstOmitted = header.firstOmitted == 0 ? start : std::min(header.firstOmitted, start);
    return false;
}

bool isFull()
{
    const Lock lock;
    return activities >= mostActivities;
}

} // namespace log
} // namespace tracer
