// SPDX-License-Identifier: MIT
#include "driver/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

namespace emucc {

namespace fs = std::filesystem;

namespace {

pid_t start(const Arguments& command, const std::string& output, const std::string& errors)
{
    std::vector<char*> words;
    for (const std::string& word : command)
        words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category(), "cannot start " + command[0]);
    return child;
}

} // namespace

fs::path installedFolder(Installed part)
{
    return fs::read_symlink("/proc/self/exe").parent_path() / "emulator"
        / (part == Installed::Headers          ? "include"
                : part == Installed::Libraries ? "lib"
                                               : "cccl");
}

std::optional<fs::path> userFolder(UserFolder kind)
{
    const bool isCache = kind == UserFolder::Cache;
    if (const char* named = std::getenv(isCache ? "XDG_CACHE_HOME" : "XDG_DATA_HOME");
        named != nullptr && *named == '/')
        return fs::path(named) / "warpdesk";
    if (const char* home = std::getenv("HOME"); home != nullptr && *home == '/')
        return fs::path(home) / (isCache ? ".cache" : ".local/share") / "warpdesk";
    return std::nullopt;
}

bool makePrivateFolder(const fs::path& folder)
{
    std::error_code ignored;
    fs::create_directories(folder.parent_path(), ignored);
    mkdir(folder.c_str(), S_IRWXU);
    struct stat status { };
    return lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid()
        && (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 && access(folder.c_str(), W_OK) == 0;
}

std::string processName()
{
    static const std::string name = std::to_string(getpid()) + '-' + std::to_string(std::random_device()());
    return name;
}

std::optional<std::string> findOnPath(const std::string& program)
{
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');)
        if (const fs::path candidate = fs::path(folder) / program; access(candidate.c_str(), X_OK) == 0)
            return candidate.string();
    return std::nullopt;
}

std::string readFile(const fs::path& path)
{
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

void writeFile(const fs::path& path, const std::string& contents)
{
    if (!(std::ofstream(path, std::ios::binary) << contents << std::flush))
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

Scratch::Scratch()
{
    std::string name = (fs::temp_directory_path() / "warpdesk-emucc-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot create " + name);
    m_folder = fs::absolute(name);
    setenv("LANGUAGE", "en", 1);
}

Scratch::~Scratch()
{
    std::error_code ignored;
    fs::remove_all(m_folder, ignored);
}

std::vector<ProcessOutput> Scratch::runTogether(const std::vector<Arguments>& commands) const
{
    const auto output = [this](std::size_t index) { return file("output" + std::to_string(index)); };
    const auto errors = [this](std::size_t index) { return file("errors" + std::to_string(index)); };
    std::vector<pid_t> children;
    children.reserve(commands.size());
    for (const Arguments& command : commands)
        children.push_back(start(command, output(children.size()), errors(children.size())));
    std::vector<ProcessOutput> ended;
    for (const pid_t child : children) {
        int status = -1;
        waitpid(child, &status, 0);
        ended.push_back({status == 0, readFile(output(ended.size())), readFile(errors(ended.size()))});
    }
    for (const ProcessOutput& step : ended)
        if (!step.succeeded && step.errors.empty()) // its complaint may have found no room either
            writeFile(file("room"), "?");
    return ended;
}

} // namespace emucc
