// SPDX-License-Identifier: MIT
#include "driver/options.h"

#include "driver/source.h"

#include <cctype>
#include <set>

namespace emucc {

const char* const usage
    = "Usage: warpdesk-emucc [--emu-release | --emu-estimate | --emu-checked | --emu-debug] [OPTIONS] FILE... [-o "
      "PROGRAM]\n"
      "Builds CUDA sources for the CPU, with g++ or clang++ alone. The options are nvcc's:\n"
      "  -c -o -x -I -isystem -include -D -U -std -O -l -L -ccbin -Xcompiler -Xlinker -w -MD -MF -MT -v\n"
      "  -dc -dlink -rdc -G -optf --extended-lambda --expt-relaxed-constexpr --default-stream\n"
      "  -arch and -gencode name the card to behave as. Options that only shape GPU code are accepted and ignored.\n"
      "--source-root DIR leaves that folder out of the paths that Findings show.\n";

namespace {

using Names = std::initializer_list<std::string_view>;

Arguments splitList(const std::string& list, std::string_view separators = ",")
{
    Arguments parts;
    for (std::size_t begin = 0, end = 0; begin < list.size(); begin = end + 1) {
        end = std::min(list.find_first_of(separators, begin), list.size());
        if (end > begin)
            parts.push_back(list.substr(begin, end - begin));
    }
    return parts;
}

Language languageOf(const std::string& path)
{
    std::string suffix = std::filesystem::path(path).extension().string();
    if (suffix == ".c")
        return Language::C;
    std::transform(
        suffix.begin(), suffix.end(), suffix.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const Token ending{Token::Kind::Name, suffix, {}};
    if (ending.is(".cu"))
        return Language::Cuda;
    if (ending.isAnyOf({".cpp", ".cc", ".cxx", ".c++", ".c"}))
        return Language::Cpp;
    if (ending.isAnyOf({".o", ".obj", ".a", ".so"}))
        return Language::Object;
    throw std::invalid_argument(path + " is not a .cu, .cpp, .c, .o, .a or .so file");
}

// The emulator brings those that it supports, and refuses the headers of the others.
bool isCudaLibrary(std::string_view name)
{
    return Token{Token::Kind::Name, name.substr(0, name.find("_static")), {}}.isAnyOf(
        {"cuda", "cudart", "cudadevrt", "culibos", "cublas", "cublasLt", "curand", "cufft", "cufftw", "cusparse",
            "cusolver", "cudnn", "nvrtc", "nvToolsExt", "nvtx3interop", "nvidia-ml", "nccl"});
}

Arguments withoutCudaLibraries(Arguments names)
{
    names.erase(std::remove_if(names.begin(), names.end(), isCudaLibrary), names.end());
    return names;
}

class OptionReader {
public:
    explicit OptionReader(Arguments arguments)
        : m_arguments(std::move(arguments))
    {
    }

    Options read()
    {
        for (; m_index < m_arguments.size(); ++m_index) {
            if (!startsWith(current(), "-"))
                m_options.inputs.push_back({current(), Language::Object});
            else if (!readFlag() && !readDialect() && !readIgnored() && !readSetting() && !readPassedOn())
                readUnknown();
        }
        for (Input& input : m_options.inputs)
            input.language = m_language ? *m_language : languageOf(input.path);
        if (m_linksDeviceCodeOnly)
            makeEmptyObject();
        defineMacros();
        return m_options;
    }

private:
    [[nodiscard]] const std::string& current() const { return m_arguments[m_index]; }
    [[nodiscard]] bool is(Names names) const { return Token{Token::Kind::Name, current(), {}}.isAnyOf(names); }

    // With one dash or two.
    [[nodiscard]] bool isLong(Names names) const
    {
        const std::string_view name = std::string_view(current()).substr(startsWith(current(), "--") ? 2 : 1);
        return Token{Token::Kind::Name, name, {}}.isAnyOf(names);
    }

    // "-name value" or "-name=value"; for -I and its kind also "-Ivalue".
    bool takes(Names names)
    {
        if (is(names)) {
            if (m_index + 1 == m_arguments.size())
                throw std::invalid_argument(current() + " needs a value");
            m_value = m_arguments[++m_index];
            return true;
        }
        return std::any_of(names.begin(), names.end(), [this](std::string_view name) {
            if (!startsWith(current(), name))
                return false;
            const bool hasEquals = current()[name.size()] == '=';
            m_value = current().substr(name.size() + (hasEquals ? 1 : 0));
            return hasEquals || (name.size() == 2 && std::string_view("IDULlO").find(name[1]) != std::string_view::npos)
                || (name == "-t" && std::isdigit(static_cast<unsigned char>(m_value[0])) != 0);
        });
    }

    bool readFlag()
    {
        if (is({"--emu-release"}))
            m_options.type = BuildType::Release;
        else if (is({"--emu-estimate"}))
            m_options.type = BuildType::Estimate;
        else if (is({"--emu-checked"}))
            m_options.type = BuildType::Checked;
        else if (is({"--emu-debug"}))
            m_options.type = BuildType::Debug;
        else if (is({"-c", "--compile", "-dw", "--device-w"}))
            m_options.compileOnly = true;
        else if (is({"-dc", "--device-c"}))
            m_options.compileOnly = m_options.isRelocatable = true;
        else if (is({"-dlink", "--device-link"}))
            m_linksDeviceCodeOnly = true;
        else if (is({"-w", "--disable-warnings"}))
            m_options.hidesWarnings = true;
        else if (is({"-v", "--verbose"}))
            m_options.verbose = true;
        else if (is({"-forward-unknown-to-host-compiler", "--forward-unknown-to-host-compiler",
                     "-forward-unknown-to-host-linker", "--forward-unknown-to-host-linker", "-forward-unknown-opts",
                     "--forward-unknown-opts"}))
            m_forwardsUnknown = true;
        else if (is({"-h", "--help"}))
            m_options.wantsHelp = true;
        else if (is({"-MD", "-MMD", "-MP"}))
            m_options.preprocessorFlags.push_back(current());
        else if (is({"-g", "-Wall", "-Wextra", "-pthread", "-Wno-deprecated-declarations"}))
            m_options.compilerFlags.push_back(current());
        else if (is({"-ptx", "--ptx", "-cubin", "--cubin", "-fatbin", "--fatbin", "-shared", "--shared", "-lib",
                     "--lib", "-run", "--run", "-E", "--preprocess", "-M", "-MM", "-cuda", "--cuda"}))
            throw std::invalid_argument("the CPU emulator builds programs and objects, and cannot do " + current());
        else
            return false;
        return true;
    }

    void readUnknown()
    {
        if (!m_forwardsUnknown)
            throw std::invalid_argument(
                "unknown option " + current() + "; for the host compiler, write -Xcompiler " + current());
        (startsWith(current(), "-Wl,") ? m_options.linkerFlags : m_options.compilerFlags).push_back(current());
    }

    // Options that change what a program may say.
    bool readDialect()
    {
        if (isLong({"extended-lambda", "expt-extended-lambda"}))
            m_options.allowsExtendedLambdas = true;
        else if (isLong({"expt-relaxed-constexpr"}))
            m_options.relaxesConstexpr = true;
        else if (is({"-G", "--device-debug"}))
            m_debugsDevice = true;
        else if (takes({"-rdc", "--relocatable-device-code"}))
            m_options.isRelocatable = m_value == "true";
        else if (takes({"-default-stream", "--default-stream"}))
            m_hasStreamPerThread = m_value == "per-thread";
        else
            return false;
        return true;
    }

    void setSourceRoot()
    {
        m_options.compilerFlags.push_back("-fdebug-prefix-map=" + m_value + "/=");
        m_options.hasSourceRoot = true;
    }

    bool readIgnored()
    {
        return isLong({"debug", "lineinfo", "generate-line-info", "use_fast_math", "m64", "res-usage", "resource-usage",
                   "Wno-deprecated-gpu-targets", "src-in-ptx", "source-in-ptx", "allow-unsupported-compiler", "dlto",
                   "dlink-time-opt", "lto", "Wreorder", "restrict", "keep", "save-temps", "keep-device-functions", "pg",
                   "profile", "extra-device-vectorization", "no-compress", "link", "nodlink", "no-device-link",
                   "err-no", "display-error-number", "Wdefault-stream-launch", "Wmissing-launch-bounds",
                   "Wext-lambda-captures-this", "objtemp", "objdir-as-tempdir", "use-local-env", "ewp",
                   "extensible-whole-program"})
            || takes({"-maxrregcount", "--maxrregcount", "-cudart", "--cudart", "-cudadevrt", "--cudadevrt", "-Xptxas",
                "--ptxas-options", "-Xcudafe", "-Xnvlink", "--nvlink-options", "-Xfatbin", "-Xcicc", "-fmad", "--fmad",
                "-ftz", "--ftz", "-prec-div", "--prec-div", "-prec-sqrt", "--prec-sqrt", "-t", "--threads",
                "-diag-suppress", "--diag-suppress", "-diag-warn", "--diag-warn", "-diag-error", "--diag-error",
                "-Werror", "--Werror", "-m", "--machine", "-code", "--gpu-code", "-keep-dir", "--keep-dir", "-dopt",
                "--dopt", "-Ofc", "--Ofast-compile", "-split-compile", "--split-compile", "-compress-mode",
                "--compress-mode", "-opt-info", "--optimization-info", "-static-global-template-stub",
                "--static-global-template-stub", "-ftemplate-backtrace-limit", "--ftemplate-backtrace-limit"});
    }

    bool readSetting()
    {
        if (takes({"-o", "--output-file"}))
            m_options.output = m_value;
        else if (takes({"-ccbin", "--compiler-bindir"}))
            m_options.compiler = std::filesystem::is_directory(m_value) ? m_value + "/g++" : m_value;
        else if (takes({"-O", "--optimize"})) // as with nvcc, kernels are optimised whatever this says
            m_options.optimisation = m_value == "3" ? "-O3" : "-O2";
        else if (takes({"-std", "--std"}))
            readStandard();
        else if (takes({"-arch", "--gpu-architecture", "-gencode", "--generate-code"}))
            readArchitecture();
        else if (takes({"-optf", "--options-file"}))
            readOptionsFile();
        else if (takes({"-ftemplate-depth", "--ftemplate-depth"}))
            m_options.compilerFlags.push_back("-ftemplate-depth=" + m_value);
        else if (takes({"--source-root"}))
            setSourceRoot();
        else if (takes({"-x", "--x"}))
            m_language = languageOf("file." + m_value);
        else
            return false;
        return true;
    }

    // The emulator's headers need C++17.
    void readStandard()
    {
        const Token standard{Token::Kind::Name, m_value, {}};
        if (!standard.isAnyOf({"c++03", "c++11", "c++14", "c++17", "c++20"}))
            throw std::invalid_argument("-std takes c++11, c++14, c++17 or c++20, not " + m_value);
        m_options.standard = standard.is("c++20") ? "20" : "17";
    }

    // A Makefile that asks nvidia-smi for the number gets none here, which like "native" leaves the default.
    void readArchitecture()
    {
        const std::size_t joint = m_value.find('_');
        if (joint == std::string::npos
            && !Token{Token::Kind::Name, m_value, {}}.isAnyOf({"native", "all", "all-major"}))
            throw std::invalid_argument("an architecture is written as in -arch=sm_86, not as " + m_value);
        const int number = joint == std::string::npos ? 0 : std::atoi(m_value.substr(joint + 1, 3).c_str());
        if (number <= 0)
            return;
        m_architectures.insert(number);
        m_options.architecture = *m_architectures.rbegin();
    }

    void readOptionsFile()
    {
        if (!std::filesystem::is_regular_file(m_value))
            throw std::invalid_argument("cannot read the options file " + m_value);
        if (!m_optionsFiles.insert(m_value).second)
            return;
        Arguments words(1);
        bool isQuoted = false;
        for (const char letter : readFile(m_value)) {
            if (letter == '"')
                isQuoted = !isQuoted;
            else if (isQuoted || static_cast<unsigned char>(letter) > ' ')
                words.back() += letter;
            else if (!words.back().empty())
                words.emplace_back();
        }
        if (words.back().empty())
            words.pop_back();
        m_arguments.insert(m_arguments.begin() + static_cast<std::ptrdiff_t>(m_index) + 1, words.begin(), words.end());
    }

    // Device code is linked with the rest, so the object that -dlink makes has nothing to hold.
    void makeEmptyObject()
    {
        m_options.inputs = {{(installedFolder(Installed::Headers) / "emu/device_link.h").string(), Language::Cpp}};
        m_options.compileOnly = true;
        if (m_options.output.empty())
            m_options.output = "a_dlink.o";
    }

    // They go first, so that the program's own -D and -U have the last word.
    void defineMacros()
    {
        const int architecture = 10 * m_options.emulatedArchitecture();
        std::string list;
        for (const int each : m_architectures)
            list += (list.empty() ? "" : ",") + std::to_string(10 * each);
        Arguments macros{"-D__WARPDESK_EMU_ARCH__=" + std::to_string(architecture),
            "-D__CUDA_ARCH_LIST__=" + (list.empty() ? std::to_string(architecture) : list),
            "-U__CUDACC_EXTENDED_LAMBDA__"};
        for (const auto& [isOn, name] : {std::pair{m_options.architecture > 0, "__WARPDESK_EMU_ARCH_NAMED__"},
                 {m_options.allowsExtendedLambdas, "__CUDACC_EXTENDED_LAMBDA__"},
                 {m_options.relaxesConstexpr, "__CUDACC_RELAXED_CONSTEXPR__"},
                 {m_options.isRelocatable, "__CUDACC_RDC__"}, {m_debugsDevice, "__CUDACC_DEBUG__"},
                 {m_hasStreamPerThread, "CUDA_API_PER_THREAD_DEFAULT_STREAM"}})
            if (isOn)
                macros.push_back(std::string("-D") + name);
        m_options.preprocessorFlags.insert(m_options.preprocessorFlags.begin(), macros.begin(), macros.end());
        if (m_options.hidesWarnings)
            m_options.compilerFlags.emplace_back("-w");
    }

    bool readPassedOn()
    {
        const auto each = [](Arguments& flags, const char* flag, const Arguments& values) {
            for (const std::string& value : values) {
                if (flag != nullptr)
                    flags.emplace_back(flag);
                flags.push_back(value);
            }
        };
        if (takes({"-I", "--include-path"}))
            each(m_options.preprocessorFlags, "-I",
                std::filesystem::exists(m_value) ? Arguments{m_value} : splitList(m_value));
        else if (takes({"-isystem", "--system-include"}))
            each(m_options.preprocessorFlags, "-isystem", {m_value});
        else if (takes({"-include", "--pre-include"}))
            each(m_options.preprocessorFlags, "-include", {m_value});
        else if (takes({"-D", "--define-macro"}))
            each(m_options.preprocessorFlags, "-D", {m_value});
        else if (takes({"-U", "--undefine-macro"}))
            each(m_options.preprocessorFlags, "-U", {m_value});
        else if (takes({"-MF", "--dependency-output"}))
            each(m_options.preprocessorFlags, "-MF", {m_value});
        else if (takes({"-MT", "--dependency-target-name"}))
            each(m_options.preprocessorFlags, "-MT", {m_value});
        else if (takes({"-Xcompiler", "--compiler-options"}))
            each(m_options.compilerFlags, nullptr, splitList(m_value, ", \""));
        else if (takes({"-Xlinker", "--linker-options"}))
            each(m_options.linkerFlags, "-Xlinker", splitList(m_value));
        else if (takes({"-L", "--library-path"}))
            each(m_options.linkerFlags, "-L", {m_value});
        else if (takes({"-l", "--library"}))
            each(m_options.linkerFlags, "-l", withoutCudaLibraries(splitList(m_value)));
        else
            return false;
        return true;
    }

    Arguments m_arguments;
    std::size_t m_index = 0;
    std::string m_value;
    bool m_forwardsUnknown = false;
    bool m_linksDeviceCodeOnly = false;
    bool m_debugsDevice = false;
    bool m_hasStreamPerThread = false;
    std::set<int> m_architectures;
    std::set<std::string> m_optionsFiles;
    std::optional<Language> m_language;
    Options m_options;
};

} // namespace

Options parseOptions(const Arguments& arguments)
{
    return OptionReader(arguments).read();
}

} // namespace emucc
