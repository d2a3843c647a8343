// SPDX-License-Identifier: MIT
#include "driver/cccl.h"

#include "driver/platform.h"
#include "driver/refusals.h"

#include <cstdlib>

namespace emucc {
namespace {

namespace fs = std::filesystem;

constexpr long oldestVersion = 3'000'000;

// Such as 3000001 for 3.0.1, or 0.
long versionIn(const fs::path& folder)
{
    constexpr std::string_view definition = "#define CCCL_VERSION ";
    const std::string text = readFile(folder / "cuda/std/__cccl/version.h");
    const std::size_t at = text.find(definition);
    return at == std::string::npos ? 0 : std::strtol(text.c_str() + at + definition.size(), nullptr, 10);
}

// Those of toolkits and of conda's environments.
std::vector<fs::path> prefixes()
{
    std::vector<fs::path> found;
    for (const char* name : {"CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX"})
        if (const char* value = std::getenv(name))
            found.emplace_back(value);
    std::error_code ignored;
    if (const auto nvcc = findOnPath("nvcc"))
        found.push_back(fs::canonical(*nvcc, ignored).parent_path().parent_path());
    found.insert(found.end(), {"/usr/local/cuda", "/opt/cuda", "/usr"});
    std::vector<fs::path> installed; // by the Doctor
    if (const auto data = userFolder(UserFolder::Data))
        for (fs::directory_iterator entry(*data / "toolkits", ignored), end; entry != end; entry.increment(ignored))
            installed.push_back(entry->path());
    std::sort(installed.rbegin(), installed.rend());
    found.insert(found.end(), installed.begin(), installed.end());
    return found;
}

std::string findCccl()
{
    const auto accepted = [](const fs::path& folder) {
        std::error_code ignored;
        return versionIn(folder) >= oldestVersion ? fs::canonical(folder, ignored).string() : std::string();
    };
    if (const char* named = std::getenv("WARPDESK_EMU_CCCL"))
        return accepted(named);
    if (std::string beside = accepted(installedFolder(Installed::Cccl)); !beside.empty())
        return beside;
    for (const fs::path& prefix : prefixes())
        for (const char* part :
            {"include/cccl", "targets/x86_64-linux/include/cccl", "targets/sbsa-linux/include/cccl"})
            if (std::string folder = accepted(prefix / part); !folder.empty())
                return folder;
    return {};
}

const char* libraryOf(std::string_view header)
{
    if (startsWith(header, "thrust/"))
        return "Thrust";
    // A program may have a folder called cuda, but its headers have an extension.
    const bool isLibcudacxx = header == "nv/target" || startsWith(header, "cuda/std/")
        || startsWith(header, "cuda/experimental/")
        || (startsWith(header, "cuda/") && header.find('.') == std::string_view::npos);
    return isLibcudacxx ? "libcu++" : nullptr;
}

// These are made of PTX, or of calls to the driver API.
bool cannotWork(std::string_view header)
{
    return startsWith(header, "cuda/experimental/")
        || Token{Token::Kind::Name, header, {}}.isAnyOf({"cuda/ptx", "cuda/warp", "cuda/annotated_ptr",
            "cuda/access_property", "cuda/work_stealing", "cuda/tma", "cuda/launch", "cuda/hierarchy", "cuda/stream",
            "cuda/devices", "cuda/buffer", "cuda/algorithm", "cuda/memory_pool"});
}

bool configuresThrust(const SourceFile& file)
{
    if (file.isSystem || isInCccl(file.path) || startsWith(file.path, installedFolder(Installed::Headers).string()))
        return false;
    const std::string text = readFile(file.path);
    constexpr std::string_view word = "define";
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
        const std::size_t name = std::min(text.find_first_not_of(" \t_", at + word.size()), text.size());
        for (const char* start : {"THRUST_", "CCCL_", "CUB_", "LIBCUDACXX_", "GLIBCXX_", "CUDA_NO_", "CUDA_API_"})
            if (startsWith(std::string_view(text).substr(name), start))
                return true;
    }
    return false;
}

} // namespace

const std::string& ccclFolder()
{
    static const std::string folder = findCccl();
    return folder;
}

bool isInCccl(std::string_view path)
{
    static const std::string standIns = (installedFolder(Installed::Headers) / "cccl/").string();
    static const std::string real = ccclFolder() + '/';
    return !ccclFolder().empty() && (startsWith(path, real) || startsWith(path, standIns));
}

const std::string& thrustPrelude()
{
    static const std::string path = (installedFolder(Installed::Headers) / "cccl/emu/thrust_prelude.h").string();
    return path;
}

bool suitsThrustPrelude(const Source& source)
{
    const auto isThrust = [](const SourceFile& file) { return startsWith(file.path, ccclFolder() + "/thrust/"); };
    const std::vector<SourceFile>& files = source.files();
    return !ccclFolder().empty() && std::any_of(files.begin(), files.end(), isThrust)
        && std::none_of(files.begin(), files.end(), configuresThrust);
}

void refuseMissingCccl(const Source& source, std::size_t include, std::string_view header)
{
    if (header == "cuda/__driver/driver_api.h") { // which more of libcu++ uses with each version
        while (include > 0
            && (source[include].kind != Token::Kind::Include || source.fileOf(include).isSystem
                || isInCccl(source.fileOf(include).path)))
            --include;
        throw refusalAt(source, include, "the parts of libcu++ that use the driver API");
    }
    const char* library = libraryOf(header);
    if (library == nullptr || isInCccl(source.fileOf(include).path))
        return;
    const std::string name(header);
    if (cannotWork(header))
        throw refusalAt(source, include, "this part of libcu++ (" + name + ')');
    if (ccclFolder().empty())
        throw source.errorAt(include,
            std::string("the CPU emulator cannot find ") + library + " (" + name
                + "). It comes with Warpdesk's packages and with CUDA 13. Or run \"conda install -c conda-forge "
                  "'cccl>=3.1'\" "
                  "and build in that environment, or set WARPDESK_EMU_CCCL to the folder of CCCL 3 that holds thrust/");
    if (std::error_code ignored; !fs::exists(fs::path(ccclFolder()) / header, ignored)) {
        const long version = versionIn(ccclFolder());
        throw source.errorAt(include,
            name + ": No such file or directory in the CPU emulator's " + library + ", which is version "
                + std::to_string(version / 1'000'000) + '.' + std::to_string(version / 1000 % 1000));
    }
}

} // namespace emucc
