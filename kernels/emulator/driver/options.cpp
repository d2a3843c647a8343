// SPDX-License-Identifier: MIT
#include "driver/options.h"

#include "driver/source.h"

#include <cctype>

namespace emucc {

const char* const usage
    = "Usage: warpdesk-emucc [--emu-release | --emu-checked | --emu-debug] [OPTIONS] FILE... [-o PROGRAM]\n"
      "Builds CUDA sources for the CPU, with g++ or clang++ alone. The options are nvcc's:\n"
      "  -c -o -x -I -isystem -include -D -U -std -O -l -L -ccbin -Xcompiler -Xlinker -w -MD -MF -MT -v\n"
      "  -arch and -gencode set __CUDA_ARCH__. Options that only shape GPU code are accepted and ignored.\n"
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

class OptionReader {
public:
    explicit OptionReader(const Arguments& arguments)
        : m_arguments(arguments)
    {
    }

    Options read()
    {
        for (; m_index < m_arguments.size(); ++m_index) {
            if (!startsWith(current(), "-"))
                m_options.inputs.push_back({current(), Language::Object});
            else if (!readFlag() && !readIgnored() && !readSetting() && !readPassedOn())
                readUnknown();
        }
        for (Input& input : m_options.inputs)
            input.language = m_language ? *m_language : languageOf(input.path);
        return m_options;
    }

private:
    [[nodiscard]] const std::string& current() const { return m_arguments[m_index]; }
    [[nodiscard]] bool is(Names names) const { return Token{Token::Kind::Name, current(), {}}.isAnyOf(names); }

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
            return hasEquals
                || (name.size() == 2 && std::string_view("IDULlO").find(name[1]) != std::string_view::npos);
        });
    }

    bool readFlag()
    {
        if (is({"--emu-release"}))
            m_options.type = BuildType::Release;
        else if (is({"--emu-checked"}))
            m_options.type = BuildType::Checked;
        else if (is({"--emu-debug"}))
            m_options.type = BuildType::Debug;
        else if (is({"-c", "--compile", "-dc", "--device-c"}))
            m_options.compileOnly = true;
        else if (is({"-v", "--verbose"}))
            m_options.verbose = true;
        else if (is({"-forward-unknown-to-host-compiler", "--forward-unknown-to-host-compiler"}))
            m_forwardsUnknown = true;
        else if (is({"-h", "--help"}))
            m_options.wantsHelp = true;
        else if (is({"-MD", "-MMD", "-MP"}))
            m_options.preprocessorFlags.push_back(current());
        else if (is({"-w", "-g", "-Wall", "-Wextra", "-pthread"}))
            m_options.compilerFlags.push_back(current());
        else if (is({"-ptx", "--ptx", "-cubin", "--cubin", "-fatbin", "--fatbin", "-shared", "--shared", "-dlink"}))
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

    bool readIgnored()
    {
        return is({"-G", "--device-debug", "--debug", "-lineinfo", "--generate-line-info", "-use_fast_math",
                   "--use_fast_math", "-extended-lambda", "--extended-lambda", "-expt-extended-lambda",
                   "--expt-extended-lambda", "-expt-relaxed-constexpr", "--expt-relaxed-constexpr", "-m64",
                   "-res-usage", "--resource-usage", "-Wno-deprecated-gpu-targets", "-Wno-deprecated-declarations",
                   "-src-in-ptx", "-allow-unsupported-compiler", "--allow-unsupported-compiler", "-lcudart",
                   "-lcudart_static", "-lcublas", "-lcurand", "-lnvToolsExt", "-lcudadevrt", "-lcuda", "-dlto",
                   "-Wreorder", "-restrict", "--restrict"})
            || takes({"-rdc", "--relocatable-device-code", "-maxrregcount", "--maxrregcount", "-cudart", "--cudart",
                "-Xptxas", "--ptxas-options", "-Xcudafe", "-Xnvlink", "-Xfatbin", "-fmad", "--fmad", "-ftz", "--ftz",
                "-prec-div", "--prec-div", "-prec-sqrt", "--prec-sqrt", "-default-stream", "--default-stream", "-t",
                "--threads", "-diag-suppress", "--diag-suppress", "-Werror", "--Werror", "--machine", "-code",
                "--gpu-code"});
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
        else if (takes({"--source-root"}))
            m_options.compilerFlags.push_back("-fdebug-prefix-map=" + m_value + "/=");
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

    void readArchitecture()
    {
        if (const std::size_t joint = m_value.find('_'); joint != std::string::npos)
            m_options.architecture = std::max(m_options.architecture, std::atoi(m_value.substr(joint + 1, 3).c_str()));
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
            each(m_options.preprocessorFlags, "-I", {m_value});
        else if (takes({"-isystem", "--system-include"}))
            each(m_options.preprocessorFlags, "-isystem", {m_value});
        else if (takes({"-include", "--pre-include"}))
            each(m_options.preprocessorFlags, "-include", {m_value});
        else if (takes({"-D", "--define-macro"}))
            each(m_options.preprocessorFlags, "-D", {m_value});
        else if (takes({"-U", "--undefine-macro"}))
            each(m_options.preprocessorFlags, "-U", {m_value});
        else if (takes({"-MF"}))
            each(m_options.preprocessorFlags, "-MF", {m_value});
        else if (takes({"-MT"}))
            each(m_options.preprocessorFlags, "-MT", {m_value});
        else if (takes({"-Xcompiler", "--compiler-options"}))
            each(m_options.compilerFlags, nullptr, splitList(m_value, ", \""));
        else if (takes({"-Xlinker", "--linker-options"}))
            each(m_options.linkerFlags, "-Xlinker", splitList(m_value));
        else if (takes({"-L", "--library-path"}))
            each(m_options.linkerFlags, "-L", {m_value});
        else if (takes({"-l", "--library"}))
            each(m_options.linkerFlags, "-l", splitList(m_value));
        else
            return false;
        return true;
    }

    const Arguments& m_arguments;
    std::size_t m_index = 0;
    std::string m_value;
    bool m_forwardsUnknown = false;
    std::optional<Language> m_language;
    Options m_options;
};

} // namespace

Options parseOptions(const Arguments& arguments)
{
    return OptionReader(arguments).read();
}

} // namespace emucc
