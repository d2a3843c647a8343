// SPDX-License-Identifier: MIT
#include "harness/data_file.h"

#include "harness/platform.h"
#include "harness/problem.h"

#include <memory>

namespace bench {

std::size_t countInFile(const std::string& path, std::size_t elementBytes, std::optional<std::size_t> wanted)
{
    const std::optional<std::uint64_t> bytes = regularFileBytes(path);
    if (!bytes)
        throw Failure({"data-file-unreadable", {path}});
    const std::size_t count = wanted.value_or(std::max<std::size_t>((*bytes + elementBytes - 1) / elementBytes, 1));
    if (*bytes / elementBytes != count || *bytes % elementBytes != 0)
        throw Failure({"data-file-wrong-size",
            {path, std::to_string(*bytes), std::to_string(count), std::to_string(elementBytes)}});
    return count;
}

void readDataFile(const std::string& path, HostBytes& values)
{
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        openForReading(path), [](std::FILE* open) { return std::fclose(open); });
    if (!file || std::fread(values.data(), 1, values.size(), file.get()) != values.size())
        throw Failure({"data-file-unreadable", {path}});
}

} // namespace bench
