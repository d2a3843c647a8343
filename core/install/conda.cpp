#include "core/install/conda.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/doctor/explain.h"
#include "core/install/toolkit_store.h"
#include "core/machine/search.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace warpdesk {
namespace {

Command createCommand(const Machine& machine, const QString& folder, const QString& toolkit)
{
    Command command{machine.condaProgram,
        {"create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge", toolkit}};
    if (!machine.host.traits().usesMsvc) // so conda brings a gcc, and programs can be traced
        command.arguments << "cuda-cupti"
                          << "sysroot_linux-"
                + QString(QSysInfo::currentCpuArchitecture() == "arm64" ? "aarch64" : "64")
                + "<2.41"; // later glibc headers clash with CUDA's
    // The emulator's Thrust, for a Warpdesk that was built without it. From 3.1 it lies where nvcc does not look.
    if (!machine.host.traits().usesMsvc && QSysInfo::currentCpuArchitecture() == "x86_64" && !emulatorShipsCccl())
        command.arguments << "cccl>=3.1";
    if (machine.host.isJetson) // the usual packages for Arm are for servers
        command.arguments << "arm-variant=*=tegra";
    // The downloads stay beside the toolkit, so that removing both leaves nothing in conda's own cache.
    command.environment = {{"CONDA_PKGS_DIRS", ToolkitStore::downloadsFolder()}, {"CONDA_REGISTER_ENVS", "false"},
        {"CONDA_CREATE_DEFAULT_PACKAGES", ""}, {"CONDA_ALWAYS_SOFTLINK", "false"}, {"NO_COLOR", "1"}};
    return command;
}

// Warnings come before the document, and after it.
QJsonObject documentIn(const QString& output)
{
    const QString lines = '\n' + output;
    const qsizetype start = lines.indexOf("\n{");
    return QJsonDocument::fromJson(lines.mid(start, lines.indexOf("\n}", start) + 2 - start).toUtf8()).object();
}

} // namespace

Command planCommand(const Machine& machine, const ReleaseRange& releases)
{
    const QString below = releases.below ? ",<" + releases.below->toString() : QString();
    Command command
        = createCommand(machine, ToolkitStore::folderFor({0}), "cuda-nvcc>=" + releases.oldest.toString() + below);
    command.arguments << "--dry-run"
                      << "--json";
    return command;
}

std::optional<InstallPlan> readPlan(const QString& output)
{
    const QJsonValue actions = documentIn(output).value("actions");
    InstallPlan plan;
    for (const auto& package : actions["FETCH"].toArray())
        plan.downloadBytes += package.toObject().value("size").toInteger();
    for (const auto& linked : actions["LINK"].toArray()) {
        const QJsonObject package = linked.toObject();
        const auto version = QVersionNumber::fromString(package["version"].toString());
        if (package["name"] == "cuda-nvcc")
            plan.toolkit = version;
        else if (package["name"].toString().startsWith("gxx_linux"))
            plan.gcc = version;
        ++plan.packageCount;
    }
    return plan.toolkit.isNull() ? std::nullopt : std::optional(plan);
}

QString readComplaint(const QString& output)
{
    const QJsonObject document = documentIn(output);
    QString complaint = document["message"].toString(); // conda's
    for (const auto& entry : document["log_history"].toArray()) // mamba's
        if (complaint.isEmpty() && entry.toObject().value("level") != "info")
            complaint = entry.toObject().value("message").toString();
    return complaint.isEmpty() ? firstErrorLine(output) : complaint.simplified().left(400);
}

Command installCommand(const Machine& machine, const InstallPlan& plan)
{
    return createCommand(machine, ToolkitStore::folderFor(plan.toolkit), "cuda-nvcc==" + plan.toolkit.toString());
}

int installedPercent(const InstallPlan& plan)
{
    qint64 downloaded = 0;
    // mamba keeps each channel's packages in folders of its own; what is unpacked lies beside them.
    for (const char* pattern : {"*", "http*/*/*/*/*"})
        for (const QString& path : expand(LocalSystem(), ToolkitStore::downloadsFolder(), pattern))
            if (path.contains(".conda") || path.contains(".tar.bz2"))
                downloaded += QFileInfo(path).isFile() ? QFileInfo(path).size() : 0;
    const qsizetype linked = expand(LocalSystem(), ToolkitStore::folderFor(plan.toolkit), "conda-meta/*.json").size();
    if (linked > 0)
        return downloadShare
            + static_cast<int>(std::min<qint64>(linked, plan.packageCount) * (100 - downloadShare) / plan.packageCount);
    return static_cast<int>(
        std::min(downloaded, plan.downloadBytes) * downloadShare / std::max<qint64>(plan.downloadBytes, 1));
}

void mendCompilerPaths(const QString& folder)
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    for (const QString& specs : expand(LocalSystem(), folder, "lib/gcc/*/*/specs"))
        for (const QString& prefix : {folder, real})
            if (prefix.contains(' ') && QFile::exists(specs))
                writeFile(
                    specs, readFile(specs).replace(prefix.toUtf8(), QString(prefix).replace(' ', "\\ ").toUtf8()));
}

} // namespace warpdesk
