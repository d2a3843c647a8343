// SPDX-License-Identifier: MIT
#include "driver/toolchain.h"

#include "driver/cccl.h"

namespace emucc {
namespace {

constexpr int defaultArchitecture = 90;

Arguments operator+(Arguments first, const Arguments& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string findCompiler()
{
    for (const char* name : {"g++", "clang++", "c++"})
        if (const auto path = findOnPath(name))
            return *path;
    throw std::runtime_error("the CPU emulator needs g++ or clang++, and neither is on PATH");
}

} // namespace

Toolchain::Toolchain(const Options& options, const Scratch& scratch)
    : m_options(options)
    , m_compiler(options.compiler.empty() ? findCompiler() : options.compiler)
    , m_version(scratch.run({m_compiler, "--version"}).output)
    , m_isClang(m_version.find("clang") != std::string::npos)
{
}

Arguments Toolchain::common(Language language, bool isOptimised) const
{
    // Kernels pun types freely. Calls to printf must stay calls, for the runtime to hold a kernel's text back.
    Arguments flags{m_compiler, "-pthread", "-fno-strict-aliasing", "-fno-builtin-printf", "-fno-math-errno",
        "-fstack-clash-protection", "-gdwarf-4"};
    flags.emplace_back("-fwrapv"); // as in nvcc's host code, which is unoptimised
    if (language != Language::C)
        flags = flags + Arguments{"-std=gnu++" + m_options.standard, "-Wno-register"};
    if (language == Language::Cuda) // nvcc only warns of narrowing
        flags = flags
            + (m_isClang ? Arguments{"-Wno-c++11-narrowing", "-Wno-unknown-attributes", "-Wno-parentheses-equality",
                   "-Wno-gnu-line-marker", "-Wno-unknown-warning-option"}
                         : Arguments{"-Wno-narrowing"});
    // To behave as on x86-64. Arm divides by zero without a trap. Its compilers fuse multiplies with adds, but only
    // when optimising, so a checked block's results would differ from its neighbours'.
    if (isArm)
        flags = flags + Arguments{"-fsanitize=integer-divide-by-zero", "-ffp-contract=off"};
    if (isArm && m_isClang) // clang++ 14 has no stack-clash protection there, and would warn of that
        flags.emplace_back("-Qunused-arguments");
    if (hasChecks())
        flags = flags
            + Arguments{"-fno-builtin-memcpy", "-fno-builtin-memmove", "-fno-builtin-memset", "-fno-builtin-memcmp"};
    // Line numbers serve Findings in every type. With -g3, gdb knows the macros too.
    if (m_options.type == BuildType::Debug)
        return flags + m_options.compilerFlags + Arguments{"-O0", m_isClang ? "-g" : "-g3"};
    if (!isOptimised)
        return flags + Arguments{"-g1"} + m_options.compilerFlags + Arguments{"-O0"};
    // A small kernel's speed otherwise changes by half with where the linker happens to put its loop.
    flags.emplace_back("-falign-functions=64");
    return flags + Arguments{"-g1", m_options.optimisation} + m_options.compilerFlags;
}

Arguments Toolchain::preprocess(const Input& input, Pass pass, bool hasPrelude) const
{
    const std::filesystem::path headers = installedFolder(Installed::Headers);
    // -dI keeps each #include in the output, so that a library can be refused by name.
    Arguments command = common(input.language, !hasChecks())
        + Arguments{"-E", "-dI", "-I", headers.string(), "-U_FORTIFY_SOURCE", "-D__WARPDESK_EMULATOR__"};
    // Before the program's own folders, since a Makefile may name a toolkit that has another version.
    if (!ccclFolder().empty())
        command = command + Arguments{"-I", (headers / "cccl").string(), "-I", ccclFolder()};
    if (!m_isClang)
        command.emplace_back("-ftrack-macro-expansion=0");
    if (hasChecks())
        command.emplace_back(
            m_options.type == BuildType::Debug ? "-D__WARPDESK_EMU_DEBUG__" : "-D__WARPDESK_EMU_CHECKED__");
    if (m_options.type == BuildType::Estimate)
        command.emplace_back("-D__WARPDESK_EMU_ESTIMATE__");
    if (input.language == Language::Cuda)
        command = command
            + Arguments{"-D__CUDACC__", "-D__NVCC__", "-D__CUDACC_VER_MAJOR__=13", "-D__CUDACC_VER_MINOR__=0",
                "-D__CUDACC_VER_BUILD__=0", "-include", (headers / "cuda_runtime.h").string(), "-include",
                (headers / "emu/library_code.h").string()};
    if (input.language == Language::Cuda) // unoptimised, <execution> alone would need TBB's library
        command.emplace_back("-D_GLIBCXX_USE_TBB_PAR_BACKEND=0");
    if (hasPrelude)
        command = command + Arguments{"-include", thrustPrelude()};
    if (pass == Pass::Device)
        command.push_back("-D__CUDA_ARCH__="
            + std::to_string(10 * (m_options.architecture > 0 ? m_options.architecture : defaultArchitecture)));
    return command + m_options.preprocessorFlags
        + Arguments{"-x", input.language == Language::C ? "c" : "c++", input.path};
}

// The sanitizers' instrumentation, with the emulator's own hooks in place of their libraries.
Arguments Toolchain::hookFlags(CodeVariant variant) const
{
    if (!hasChecks() && !variant.keepsWarpsInStep && !variant.isProfiled)
        return {};
    Arguments flags = m_isClang ? Arguments{"-fsanitize=thread", "-mllvm", "-tsan-distinguish-volatile", "-mllvm",
                          "-tsan-instrument-read-before-write", "-fno-sanitize-thread-func-entry-exit",
                          "-fno-sanitize-thread-atomics"}
                                : Arguments{"-fsanitize=thread", "--param=tsan-distinguish-volatile=1",
                                    "--param=tsan-instrument-func-entry-exit=0", "-Wno-tsan"};
    if (!variant.isOptimised) {
        if (hasChecks()) // so that a loop with no accesses counts as work too, and a recording sees each branch
            flags.emplace_back(m_isClang ? "-fsanitize-coverage=bb,no-prune,trace-pc" : "-fsanitize-coverage=trace-pc");
        return flags
            + Arguments{"-fsanitize=alignment,float-cast-overflow",
                m_isClang ? "-fsanitize=array-bounds" : "-fsanitize=bounds"};
    }
    // A Finding needs each caller's frame, each access by itself, and code that belongs to one line.
    if (hasChecks())
        flags = flags + Arguments{"-fno-optimize-sibling-calls"}
            + (m_isClang
                    ? Arguments{"-fno-vectorize", "-fno-slp-vectorize", "-mllvm", "-enable-tail-merge=0"}
                    : Arguments{"-fno-ipa-icf", "-fno-crossjumping", "-fno-tree-tail-merge", "-fno-partial-inlining"});
    if (variant.isProfiled)
        flags = flags + profilingFlags();
    // Lanes are kept in step by their place in the code, so it must be neither copied nor reordered.
    if (variant.keepsWarpsInStep)
        flags = flags + (m_isClang ? Arguments{"-O0"} : Arguments{"-Og", "-fno-reorder-blocks"});
    return flags;
}

// As near to nvcc as flags can get: scalar code, in which a loop is unrolled whole or not at all. No code
// after a branch is copied, since lanes would then not meet again.
Arguments Toolchain::profilingFlags() const
{
    Arguments flags{"-O2", "-fno-optimize-sibling-calls", "-fomit-frame-pointer", "-fno-stack-protector"};
    if (isArm) // whose tables have entries only as wide as the code needs before the driver adds to it
        flags.emplace_back("-fno-jump-tables");
    if (m_isClang)
        return flags
            + Arguments{"-fsanitize-coverage=trace-pc,bb,no-prune", "-fno-vectorize", "-fno-slp-vectorize", "-mllvm",
                "-jump-threading-threshold=0", "-mllvm", "-enable-tail-merge=0", "-mllvm", "-tail-dup-size=0", "-mllvm",
                "-unroll-threshold=2000", "-mllvm", "-unroll-runtime=0", "-mllvm", "-unroll-allow-partial=0"};
    return flags
        + Arguments{"-fsanitize-coverage=trace-pc", "-fno-tree-vectorize", "-fno-tree-slp-vectorize",
            "-fno-thread-jumps", "-fno-crossjumping", "-fno-tree-tail-merge", "-fno-reorder-blocks",
            "-fno-reorder-blocks-and-partition", "-fno-tree-loop-distribute-patterns", "-fno-fp-int-builtin-inexact",
            "-fno-ipa-icf", "--param=max-inline-recursive-depth-auto=0", "--param=max-inline-recursive-depth=0",
            "-fno-builtin-pow", "-fno-builtin-powf", "-fdisable-rtl-loop2_unroll"};
}

Arguments Toolchain::codeFlags(Language language, CodeVariant variant) const
{
    Arguments flags = common(language, variant.isOptimised) + hookFlags(variant)
        + Arguments{"-ftls-model=local-exec", m_isClang ? "-Qunused-arguments" : "-fpreprocessed"};
    // As with nvcc, a function may end without a return. g++ has no flag for that, but assumes nothing of such an end
    // when it checks for unreachable code.
    if (language != Language::C)
        flags.emplace_back(m_isClang ? "-fno-strict-return" : "-fsanitize=unreachable");
    return flags;
}

Arguments Toolchain::compile(const std::string& preprocessed, Language language, CodeVariant variant, Product product,
    const std::string& output) const
{
    Arguments toAssembly{"-S", "-fno-lto", "-fno-verbose-asm"};
    if (isArm) // the twins share variables by name, so none may be reached by its distance from another
        toAssembly.emplace_back(m_isClang ? "-mno-global-merge" : "-fno-section-anchors");
    return codeFlags(language, variant) + (product == Product::Assembly ? toAssembly : Arguments{"-c"})
        + Arguments{"-x", language == Language::C ? "cpp-output" : "c++-cpp-output", preprocessed, "-o", output};
}

Arguments Toolchain::precompile(
    const std::string& headers, Language language, CodeVariant variant, const std::string& output) const
{
    // The cache stamps each file with its last use.
    return codeFlags(language, variant)
        + (m_isClang ? Arguments{"-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"} : Arguments{})
        + Arguments{"-c", "-x", "c++-header", headers, "-o", output};
}

std::string Toolchain::settingsOf(Language language, CodeVariant variant) const
{
    std::string settings = m_version;
    for (const std::string& flag : codeFlags(language, variant))
        settings += flag + '\n';
    return settings;
}

Arguments Toolchain::probe(const std::string& file) const
{
    return common(Language::Cpp, true) + hookFlags({}) + Arguments{"-fsyntax-only", "-x", "c++", file};
}

Arguments Toolchain::assemble(const std::string& assembly, const std::string& object) const
{
    return Arguments{m_compiler} + (m_isClang ? Arguments{"-fdebug-default-version=4"} : Arguments{})
        + Arguments{"-c", "-x", "assembler", assembly, "-o", object};
}

Arguments Toolchain::combine(const Arguments& objects, const std::string& object) const
{
    return Arguments{m_compiler, "-r", "-nostdlib"} + objects + Arguments{"-o", object};
}

Arguments Toolchain::link(const Arguments& objects, const std::string& program) const
{
    const std::filesystem::path libraries = installedFolder(Installed::Libraries);
    const auto library = [&](const std::string& name) { return (libraries / ("lib" + name + ".a")).string(); };
    const char* runtime = m_options.type == BuildType::Debug ? "warpdesk-emu-debug"
        : hasChecks()                                        ? "warpdesk-emu-checked"
        : m_options.type == BuildType::Estimate              ? "warpdesk-emu-estimate"
                                                             : "warpdesk-emu-release";
    return Arguments{m_compiler, "-pthread"} + m_options.compilerFlags + objects + m_options.linkerFlags
        + Arguments{hasChecks() ? WARPDESK_DEBUG_WRAPS : WARPDESK_RELEASE_WRAPS, "-Wl,--whole-archive",
            library(runtime), "-Wl,--no-whole-archive", library("warpdesk-emu-libraries"), library("boost_context"),
            library("backtrace"), "-lstdc++", "-lm", "-o", program};
}

} // namespace emucc
