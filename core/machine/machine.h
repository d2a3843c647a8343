#pragma once

#include "core/machine/gpu.h"

#include <algorithm>

namespace warpdesk {

struct Toolkit {
    QString nvcc; // with links resolved
    QVersionNumber version;
    QList<Architecture> architectures; // what this nvcc says it accepts, sorted
    QString libraryFolder; // of the shared runtime, if it has one

    static void fields(auto& self, auto&& field)
    {
        field("nvcc", self.nvcc);
        field("version", self.version);
        field("architectures", self.architectures);
        field("libraryFolder", self.libraryFolder);
    }
};

struct HostCompiler {
    enum class Family { Gcc, Clang };

    QString path;
    Family family = Family::Gcc;
    QVersionNumber version;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("family", self.family);
        field("version", self.version);
    }
};
constexpr auto namesOf(HostCompiler::Family /*tag*/)
{
    return std::array{"gcc", "clang"};
}

struct Cpu {
    QString name;
    int threads = 0;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("threads", self.threads);
    }
};

struct Machine {
    QString system;
    Cpu cpu;
    Driver driver;
    QList<Gpu> gpus;
    QList<Toolkit> toolkits; // the one on PATH first
    QList<HostCompiler> hostCompilers;

    // Null if there is none.
    [[nodiscard]] const Gpu* findGpu(std::optional<int> index) const
    {
        const auto gpu = std::ranges::find(gpus, index, &Gpu::index);
        return gpu == gpus.end() ? nullptr : &*gpu;
    }
    [[nodiscard]] const Toolkit* findToolkit(const QString& nvcc) const
    {
        const auto toolkit = std::ranges::find(toolkits, nvcc, &Toolkit::nvcc);
        return toolkit == toolkits.end() ? nullptr : &*toolkit;
    }

    static void fields(auto& self, auto&& field)
    {
        field("system", self.system);
        field("cpu", self.cpu);
        field("driver", self.driver);
        field("gpus", self.gpus);
        field("toolkits", self.toolkits);
        field("hostCompilers", self.hostCompilers);
    }
};

} // namespace warpdesk
