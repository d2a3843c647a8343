// SPDX-License-Identifier: MIT
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// All that the driver asks of the operating system. Failures throw std::runtime_error.
namespace emucc {

#ifdef __aarch64__
inline constexpr bool isArm = true;
#else
inline constexpr bool isArm = false;
#endif

using Arguments = std::vector<std::string>;

enum class Installed { Headers, Libraries, Cccl };
[[nodiscard]] std::filesystem::path installedFolder(Installed part);
[[nodiscard]] std::optional<std::string> findOnPath(const std::string& program);

enum class UserFolder { Cache, Data };
// Warpdesk's folder of that kind, which may not exist yet. Nothing if the user has no home.
[[nodiscard]] std::optional<std::filesystem::path> userFolder(UserFolder kind);
// False if it cannot be made, or if someone else could have put files in it.
[[nodiscard]] bool makePrivateFolder(const std::filesystem::path& folder);
// Tells this run from any other, even on a machine that shares the home folder.
[[nodiscard]] std::string processName();

// Returns a file's contents, which are empty if there is no such file.
[[nodiscard]] std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, const std::string& contents);

struct ProcessOutput {
    bool succeeded = false;
    std::string output;
    std::string errors;
};

// A folder for intermediate files, removed with them.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string file(const std::string& name) const { return (m_folder / name).string(); }
    // Runs a command with no shell, and with the program's messages in English.
    [[nodiscard]] ProcessOutput run(const Arguments& command) const { return runTogether({command}).front(); }
    [[nodiscard]] std::vector<ProcessOutput> runTogether(const std::vector<Arguments>& commands) const;

private:
    std::filesystem::path m_folder;
};

} // namespace emucc
