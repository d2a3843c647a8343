#pragma once

#include "core/machine/gpu.h"
#include "core/machine/host.h"
#include "core/machine/tools.h"

#include <algorithm>

namespace warpdesk {

struct Cpu {
    QString name;
    int threads = 0;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("threads", self.threads);
    }
};

// The names by which a user and a machine could be recognised.
struct Account {
    QStringList homes = {};
    QStringList users = {};
    QStringList hosts = {};

    static void fields(auto& self, auto&& field)
    {
        field("homes", self.homes);
        field("users", self.users);
        field("hosts", self.hosts);
    }
};

struct Machine {
    QString system;
    Cpu cpu;
    Driver driver;
    QList<Gpu> gpus;
    QList<Toolkit> toolkits; // the one on PATH first
    QList<HostCompiler> hostCompilers;
    std::optional<Cmake> cmake;
    QString condaProgram; // micromamba, mamba or conda
    QList<FaultyTool> faultyTools;
    QList<FailedPair> failedPairs;
    Host host;
    std::optional<Account> account; // only of another machine, so that exports can leave its names out too

    // Returns the GPU with this index. Like the lookups below, it returns null if there is none.
    [[nodiscard]] const Gpu* findGpu(std::optional<int> index) const { return find(gpus, index, &Gpu::index); }
    [[nodiscard]] const Toolkit* findToolkit(const QString& nvcc) const { return find(toolkits, nvcc, &Toolkit::nvcc); }
    [[nodiscard]] const Toolkit* toolkitOnPath() const { return find(toolkits, true, &Toolkit::onPath); }
    [[nodiscard]] const HostCompiler* findCompiler(const QString& path) const
    {
        return find(hostCompilers, path, &HostCompiler::path);
    }

    static void fields(auto& self, auto&& field)
    {
        field("system", self.system);
        field("cpu", self.cpu);
        field("driver", self.driver);
        field("gpus", self.gpus);
        field("toolkits", self.toolkits);
        field("hostCompilers", self.hostCompilers);
        field("cmake", self.cmake, json::WhenSet{});
        field("condaProgram", self.condaProgram, json::WhenSet{});
        field("faultyTools", self.faultyTools, json::WhenSet{});
        field("failedPairs", self.failedPairs, json::WhenSet{});
        field("host", self.host, json::WhenSet{});
        field("account", self.account, json::WhenSet{});
    }

private:
    template <typename Item, typename Key, typename Member>
    [[nodiscard]] static const Item* find(const QList<Item>& items, const Key& key, Member member)
    {
        const auto item = std::ranges::find(items, key, member);
        return item == items.end() ? nullptr : &*item;
    }
};

// These are slow to compile, so discovery.cpp does it once.
extern template QJsonValue json::write(const Machine&);
extern template Machine json::read<Machine>(const QJsonValue&);

} // namespace warpdesk
