// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

// All that the harness asks of the operating system.
namespace bench {

// The arguments after the program's name. On Windows they are UTF-8, as is every path given to the functions below.
[[nodiscard]] std::vector<std::string> programArguments(int argc, char** argv);
// Makes each line of standard output end in a bare line feed on every system.
void keepLineEndings();

// The number of cores to use, within the affinity mask, OMP_NUM_THREADS and a container's CPU quota.
[[nodiscard]] unsigned usableCores();
// The memory that can be taken now without swapping or passing the limit of a container or a Slurm job.
[[nodiscard]] double availableHostBytes();
// The same for the Linux whose /proc and /sys are in that folder.
[[nodiscard]] double availableBytesUnder(const std::string& root);
[[nodiscard]] std::size_t lastLevelCacheBytes();

// Whole untouched pages, shared with no other allocation, so that they can be pinned. Throws std::bad_alloc.
[[nodiscard]] void* allocatePages(std::size_t bytes);
void freePages(void* pages, std::size_t bytes) noexcept;

// The start of an existing file, as memory that other programs see. It stays mapped. Null if the file is too short.
[[nodiscard]] void* shareFile(const std::string& path, std::size_t bytes);

// The size of a file. None if there is no ordinary file at that path.
[[nodiscard]] std::optional<std::uint64_t> regularFileBytes(const std::string& path);
// Opens a file as bytes. Null if it cannot.
[[nodiscard]] std::FILE* openForReading(const std::string& path);

// The first of these shared libraries that the system finds, or that is in the folder WARPDESK_LIBRARY_FOLDER, which
// on Windows may list several, as PATH does. It stays loaded. Null if there is none.
[[nodiscard]] void* openLibrary(const std::vector<std::string>& fileNames);
[[nodiscard]] void* findSymbol(void* library, const char* name);

} // namespace bench
