#pragma once

#include "core/project/project.h"
#include "core/remote/connection.h"
#include "core/run/bench_program.h"

namespace warpdesk {

// The bench programs that come with Warpdesk. They have the same lessons, but the emulator's have smaller sizes.
struct BuiltInPrograms {
    BenchProgram gpu;
    BenchProgram emuRelease;
    BenchProgram emuDebug;

    [[nodiscard]] const BenchProgram& forType(BuildType type) const;
    // The lesson as that type's program has it. If that program could not be asked, running it will say why, so the
    // lesson comes back as it is.
    [[nodiscard]] Lesson versionOf(const Lesson& lesson, BuildType type) const;

    static void fields(auto& self, auto&& field)
    {
        field("gpu", self.gpu);
        field("emuRelease", self.emuRelease);
        field("emuDebug", self.emuDebug);
    }
};

// Asks the emulator's programs, which lie beside `gpu`, to describe themselves. It blocks meanwhile.
[[nodiscard]] BuiltInPrograms withEmulatedPrograms(const BenchProgram& gpu);

// Somewhere that work can run, and what it is able to do: this computer, WSL, a machine over SSH or a Slurm node.
struct Place {
    Machine machine = {};
    BuiltInPrograms builtIn = {};

    // The rest is set only for another machine.
    NamedTools tools = {}; // those that the user named, as the paths of their programs
    QList<BuildSystem> buildSystems = {}; // whose tools are there
    bool hasOldLibraries = false; // so the emulator's own cannot be linked there
    std::optional<Remote> remote = {};
    bool canBorrowToolkit = false; // this computer has one, and what it builds runs there
    std::shared_ptr<Connection> openConnection = {}; // for the next job, so that Slurm's queue is waited in once

    // The Place that the agent at the other end of a ready connection has found. Throws InputError.
    [[nodiscard]] static Place of(const Connection& connection);
    // Lets another machine count on the toolkits of this computer, where its programs would run there.
    void borrowToolsFrom(const Machine& here);

    [[nodiscard]] bool hasGpu() const { return !machine.gpus.isEmpty(); }
    [[nodiscard]] bool hasToolkit() const { return !machine.toolkits.isEmpty(); }
    // Whether the emulator can compile the user's code. Windows has only the lessons, built beforehand.
    [[nodiscard]] bool hasEmulatorCompiler() const { return machine.host.traits().hasEmulatorCompiler; }
    [[nodiscard]] bool hasEmulatedLessons() const { return !builtIn.emuRelease.lessons.isEmpty(); }
    // Whether this Warpdesk was built without the GPU lessons that it could have had.
    [[nodiscard]] bool lacksBuiltInGpuCode() const;
    // Whether this is another machine, on which the programs that this computer builds would run.
    [[nodiscard]] bool takesBuildsFromHere() const;
    // Whether a project has to be built on this computer, because this Place is another machine that lacks the tools.
    [[nodiscard]] bool needsBuildHere(const Project& project, BuildType type) const;

    // What the agent tells of its machine.
    static void fields(auto& self, auto&& field)
    {
        field("machine", self.machine);
        field("builtIn", self.builtIn);
        field("tools", self.tools);
        field("buildSystems", self.buildSystems);
        field("hasOldLibraries", self.hasOldLibraries);
    }
};

} // namespace warpdesk
