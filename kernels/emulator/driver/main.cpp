// SPDX-License-Identifier: MIT
#include "driver/cccl.h"
#include "driver/compilation.h"
#include "driver/inline_ptx.h"
#include "driver/light_hooks.h"
#include "driver/nvcc_rules.h"
#include "driver/profiled_assembly.h"
#include "driver/profiled_source.h"
#include "driver/refusals.h"
#include "driver/rewrite.h"
#include "driver/toolchain.h"
#include "driver/twins.h"
#include "driver/two_passes.h"

#include <fstream>
#include <iostream>
#include <memory>

namespace {

using namespace emucc;
namespace fs = std::filesystem;

// The compiler has said why.
struct StepFailed { };

void checkInput(const Input& input, const Options& options)
{
    std::ifstream file(input.path, std::ios::binary);
    if (!fs::is_regular_file(input.path) || !file)
        throw std::invalid_argument("cannot read the file " + input.path);
    if (fs::exists(options.output) && fs::equivalent(input.path, options.output))
        throw std::invalid_argument("-o would overwrite " + input.path);
    std::string start(256, ' ');
    file.read(start.data(), static_cast<std::streamsize>(start.size()));
    if (input.language != Language::Object && start.find('\0') != std::string::npos)
        throw std::invalid_argument(input.path + " is UTF-16, or is not text: save it as UTF-8");
}

class Build {
public:
    explicit Build(const Options& options)
        : m_options(options)
    {
    }

    void run()
    {
        Arguments objects;
        for (const Input& input : m_options.inputs) {
            objects.push_back(input.language == Language::Object ? input.path : objectFor(input, objects.size()));
            if (input.language != Language::Object)
                compile(input, objects.back());
        }
        if (!m_options.compileOnly)
            report(step(m_toolchain.link(objects, m_options.output.empty() ? "a.out" : m_options.output)));
    }

private:
    [[nodiscard]] std::string objectFor(const Input& input, std::size_t index) const
    {
        const std::string name = fs::path(input.path).stem().string() + ".o";
        if (!m_options.compileOnly)
            return m_scratch.file(std::to_string(index) + '-' + name);
        return m_options.output.empty() ? "./" + name : m_options.output;
    }

    [[nodiscard]] std::vector<ProcessOutput> steps(const std::vector<Arguments>& commands) const
    {
        if (m_options.verbose)
            for (const Arguments& command : commands)
                for (const std::string& word : command)
                    std::cerr << word << (&word == &command.back() ? '\n' : ' ');
        return m_scratch.runTogether(commands);
    }

    [[nodiscard]] ProcessOutput step(const Arguments& command) const { return steps({command}).front(); }

    static void report(const ProcessOutput& ended)
    {
        if (!ended.succeeded)
            refuseCompiledPtx(ended.errors);
        std::cerr << ended.errors;
        if (!ended.succeeded)
            throw StepFailed{};
    }

    [[nodiscard]] std::unique_ptr<Source> preprocess(const Input& input, Pass pass, bool hasPrelude = false) const
    {
        const ProcessOutput ended = step(m_toolchain.preprocess(input, pass, hasPrelude));
        auto source = std::make_unique<Source>(ended.output);
        refuseLibraries(*source);
        if (input.language == Language::C)
            refuseRuntimeInC(*source);
        if ((pass == Pass::Host && !hasPrelude) || !ended.succeeded)
            report(ended);
        return source;
    }

    [[nodiscard]] bool needsDevicePass(const Source& source) const
    {
        const Arguments& flags = m_options.preprocessorFlags;
        return mentionsCudaArch(source) || std::any_of(flags.begin(), flags.end(), [](const std::string& flag) {
            return flag.find("__CUDA_ARCH__") != std::string::npos;
        });
    }

    void compile(const Input& input, const std::string& object) const
    {
        std::unique_ptr<Source> source = preprocess(input, Pass::Host);
        const bool hasPrelude = input.language == Language::Cuda && suitsThrustPrelude(*source);
        if (hasPrelude)
            source = preprocess(input, Pass::Host, true);
        if (input.language == Language::Cuda && needsDevicePass(*source))
            source = std::make_unique<Source>(mergePasses(*source, *preprocess(input, Pass::Device, hasPrelude)));
        std::cerr << applyNvccRules(*source, input.language, m_options);
        const bool hasTwins = m_options.type == BuildType::Checked || m_options.type == BuildType::Estimate;
        if (input.language == Language::Cuda && hasTwins && hasDeviceCode(*source))
            return compileTwins(*source, object);
        const Rewritten rewritten
            = input.language == Language::Cuda ? rewrite(*source, m_options.type) : rewriteHostCode(*source);
        const CodeVariant variant{m_options.type != BuildType::Debug, rewritten.deviceCodeUsesVolatile};
        compileTogether(*source,
            {{"rewritten", rewritten.text, input.language, variant, Product::Object, object,
                suitsLightHooks(rewritten, *source, input.language)}});
    }

    // See twins.h.
    void compileTwins(Source& source, const std::string& object) const
    {
        const std::string original = source.edited();
        const bool isProfiled = m_options.type == BuildType::Estimate;
        const Rewritten fast = rewrite(source, m_options.type, m_toolchain.compiler());
        const auto secondTwin = [&](Likeness likeness) {
            Source copy(original);
            if (isProfiled)
                prepareForProfiling(copy, likeness);
            return rewrite(copy, isProfiled ? BuildType::Estimate : BuildType::Debug).text;
        };
        const bool unrolls = m_toolchain.compiler() == Compiler::Gcc && !fast.deviceCodeUsesVolatile;
        Compilation::Job checked{"checked", secondTwin(unrolls ? Likeness::Unrolled : Likeness::Close), Language::Cuda,
            {isProfiled, isProfiled && fast.deviceCodeUsesVolatile, isProfiled}, Product::Assembly,
            m_scratch.file("checked.s")};
        if (isProfiled)
            checked.plainerText = [&] { return secondTwin(Likeness::Rough); };
        const std::string fastFile = m_scratch.file("fast.s");
        const std::string& checkedFile = checked.output;
        compileTogether(source,
            {{"fast", fast.text, Language::Cuda, {true, fast.deviceCodeUsesVolatile}, Product::Assembly, fastFile,
                 suitsLightHooks(fast, source, Language::Cuda)},
                checked});

        const std::string tag = std::to_string(std::hash<std::string>()(fast.text + object));
        writeFile(fastFile, asFastTwin(readFile(fastFile), tag));
        const std::string second = asCheckedTwin(readFile(checkedFile), tag);
        writeFile(checkedFile, isProfiled ? withOperationRecords(second, m_options.hasSourceRoot) : second);
        const Arguments parts{m_scratch.file("fast.o"), m_scratch.file("checked.o")};
        for (const ProcessOutput& ended :
            steps({m_toolchain.assemble(fastFile, parts.front()), m_toolchain.assemble(checkedFile, parts.back())}))
            report(ended);
        report(step(m_toolchain.combine(parts, object)));
    }

    // Only the first one's warnings are shown, since the others' would repeat them.
    void compileTogether(const Source& source, const std::vector<Compilation::Job>& jobs) const
    {
        std::vector<Compilation> compilations;
        compilations.reserve(jobs.size());
        for (const Compilation::Job& job : jobs)
            compilations.emplace_back(m_toolchain, m_scratch, job);
        precompile(compilations);
        std::vector<Arguments> commands;
        commands.reserve(jobs.size());
        for (const Compilation& compilation : compilations)
            commands.push_back(compilation.command());
        std::vector<ProcessOutput> ended = steps(commands);
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            while (!ended[i].succeeded && compilations[i].dropShortcut()) {
                if (m_options.verbose)
                    std::cerr << ended[i].errors << "That failed, so it is compiled again with one shortcut fewer.\n";
                ended[i] = step(commands[i] = compilations[i].command());
            }
            if (i == 0 || !ended[i].succeeded)
                reportCompiled(source, commands[i], ended[i]);
            compilations[i].finish();
        }
    }

    // Headers that draw a warning are not kept, so that every build shows it.
    void precompile(std::vector<Compilation>& compilations) const
    {
        std::vector<Arguments> commands;
        std::vector<Compilation*> waiting;
        for (Compilation& compilation : compilations) {
            if (auto command = compilation.precompileCommand()) {
                commands.push_back(std::move(*command));
                waiting.push_back(&compilation);
            }
        }
        const std::vector<ProcessOutput> ended = steps(commands);
        for (std::size_t i = 0; i < ended.size(); ++i) {
            if (m_options.verbose)
                std::cerr << ended[i].errors;
            waiting[i]->finishPrecompiling(ended[i].succeeded && ended[i].errors.empty());
        }
    }

    [[nodiscard]] bool suitsLightHooks(const Rewritten& rewritten, const Source& source, Language language) const
    {
        return m_options.type == BuildType::Checked && language != Language::C && !rewritten.deviceCodeUsesVolatile
            && !mayUseWideVectors(source) && step(m_toolchain.probe(save("probe.cpp", lightHooksProbe()))).succeeded;
    }

    [[nodiscard]] std::string save(const std::string& name, const std::string& text) const
    {
        writeFile(m_scratch.file(name), text);
        return m_scratch.file(name);
    }

    void reportCompiled(const Source& source, Arguments command, const ProcessOutput& ended) const
    {
        if (!ended.succeeded && mayUseUnsupportedName(source)) {
            command.insert(command.end(), {"-w", "-fsyntax-only"});
            refuseUndeclared(source, step(command).errors);
        }
        report(ended);
    }

    const Options& m_options;
    Scratch m_scratch;
    Toolchain m_toolchain{m_options, m_scratch};
};

void run(const Options& options)
{
    if (options.wantsHelp) {
        std::cout << usage;
        return;
    }
    if (options.inputs.empty())
        throw std::invalid_argument("no file to build; see --help");
    if (options.compileOnly && options.inputs.size() > 1 && !options.output.empty())
        throw std::invalid_argument("-c with -o takes one file");
    for (const Input& input : options.inputs)
        checkInput(input, options);
    Build(options).run();
}

} // namespace

int main(int argc, char** argv)
{
    try {
        run(parseOptions({argv + 1, argv + argc}));
        return 0;
    } catch (const StepFailed&) {
    } catch (const SourceError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "warpdesk-emucc: error: " << error.what() << '\n';
        if (dynamic_cast<const std::invalid_argument*>(&error) != nullptr)
            return 2;
    }
    return 1;
}
