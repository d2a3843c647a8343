#include "core/project/setting_text.h"

#include "core/base/command.h"
#include "core/base/tr.h"
#include "core/machine/compiler_command.h"
#include "core/profile/libraries.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

// "-I dir" as "-Idir" and "-Xptxas -v" as "-Xptxas=-v", since CMake drops a word that it has seen before.
QStringList asSingleWords(const QStringList& flags)
{
    static const QRegularExpression glued(R"(\A-[IDULl]\z)");
    static const QRegularExpression passesOn(R"(\A(-X\w+|--\w+-options)\z)");
    static const QRegularExpression library(R"(\A[^-].*\.(a|so|o|lib)\z)");
    QStringList words;
    for (const QString& flag : flags) {
        const QString last = words.value(words.size() - 1);
        const bool isValue = last.startsWith('-') && !flag.startsWith('-') && !library.match(flag).hasMatch();
        if (glued.match(last).hasMatch())
            words.last() += flag;
        else if (isValue || passesOn.match(last).hasMatch())
            words.last() += '=' + flag;
        else
            words << flag;
    }
    return words;
}

// "--include-path=a,b" as "-Ia" and "-Ib".
QStringList inShortForm(const QStringList& flags)
{
    static const QRegularExpression list(R"(\A-[ILl][^=]*,)");
    const std::initializer_list<std::pair<QString, QString>> forms{{"--include-path=", "-I"}, {"--define-macro=", "-D"},
        {"--undefine-macro=", "-U"}, {"--library=", "-l"}, {"--library-path=", "-L"}, {"--pre-include=", "-include="},
        {"--system-include=", "-isystem="}, {"--compiler-options=", "-Xcompiler="}, {"--linker-options=", "-Xlinker="}};
    QStringList words;
    for (QString flag : asSingleWords(flags)) {
        for (const auto& [longForm, shortForm] : forms)
            if (flag.startsWith(longForm))
                flag.replace(0, longForm.size(), shortForm);
        words << (list.match(flag).hasMatch() ? QString(flag).replace(',', ',' + flag.left(2)).split(',')
                                              : QStringList{flag});
    }
    return words;
}

FlagsByStep flagsByStep(const QStringList& flags)
{
    static const QRegularExpression forPreprocessor(R"(\A-[IDU])");
    static const QRegularExpression forLinker(R"(\A(-L|-l(?!ineinfo|to\z)|-Xlinker=|[^-]))");
    FlagsByStep groups;
    for (const QString& flag : inShortForm(flags)) {
        if (forPreprocessor.match(flag).hasMatch())
            groups.preprocessor << flag;
        else
            (forLinker.match(flag).hasMatch() ? groups.link : groups.nvcc) << flag;
    }
    return groups;
}

QList<Target> withoutPtxTargets(QList<Target> targets)
{
    targets.removeIf([](const Target& target) { return target.ptx; });
    return targets;
}

void requireCarriable(const QString& text)
{
    static const QRegularExpression special(R"([$`\\;#\x00-\x1f])");
    requireLiteral(text, special);
}

} // namespace

SettingSyntax::SettingSyntax(const ProjectTools& tools, ProgramKind kind, Linker linker)
    : m_tools(tools)
    , m_gpu(tools.resolved.gpu)
    , m_usesRuntime(kind != ProgramKind::Driver)
    , m_linker(linker)
{
    Profile flagged = m_gpu;
    if (linker == Linker::Host) {
        flagged.hostCompiler.clear(); // the build system picks the runtime, and gets no flag for it
        flagged.runtime = RuntimeLinkage::Static;
        flagged.relocatableDeviceCode = false;
    }
    m_flags = flagsByStep(optionFlags(flagged));
}

QString SettingSyntax::line(const QString& pattern) const
{
    return fill<ProfileBlank>(pattern, [this](ProfileBlank blank) { return value(blank); }).trimmed();
}

QString SettingSyntax::value(ProfileBlank blank) const
{
    const Toolkit& toolkit = m_tools.toolkit;
    const Profile& emulator = m_tools.resolved.emulator;
    switch (blank) {
    case ProfileBlank::Nvcc:
        return toolkitPath(m_gpu.nvcc);
    case ProfileBlank::HostCompiler:
        return path(m_gpu.hostCompiler);
    case ProfileBlank::KernelCompiler:
        return path(m_tools.kernelCompiler);
    case ProfileBlank::IncludeFolder:
        return toolkitPath(toolkit.includeFolder.isEmpty() ? "/usr/local/cuda/include" : toolkit.includeFolder);
    case ProfileBlank::LibraryFolder:
        return toolkitPath(toolkit.libraryFolder.isEmpty() ? "/usr/local/cuda/lib64" : toolkit.libraryFolder);
    case ProfileBlank::UnsearchedLibraryFolder:
        return toolkitPath(toolkit.needsLibraryFlag ? toolkit.libraryFolder : QString());
    case ProfileBlank::ToolkitFolder:
        return toolkitPath(toolkit.folder());
    case ProfileBlank::CudaRelease:
        return m_tools.release().toString();
    case ProfileBlank::Architectures:
        return json::read<QStringList>(json::write(m_gpu.targets)).join(' ');
    case ProfileBlank::GencodeFlags:
        return flags(targetFlags(m_gpu.targets));
    case ProfileBlank::MachineCodeFlags:
        return flags(targetFlags(withoutPtxTargets(m_gpu.targets)));
    case ProfileBlank::Runtime:
        return m_gpu.runtime == RuntimeLinkage::Shared ? "Shared" : "Static";
    case ProfileBlank::Relocatable:
        return m_gpu.relocatableDeviceCode ? "true" : "false";
    case ProfileBlank::Standard:
        return nameOf(m_gpu.standard);
    case ProfileBlank::NvccFlags:
        return flags(m_flags.nvcc);
    case ProfileBlank::PreprocessorFlags:
        return flags(m_flags.preprocessor);
    case ProfileBlank::LinkFlags:
        return flags(linkFlags());
    case ProfileBlank::MsvcCpuFlags:
        return m_tools.usesMsvc && platform::mayCompileForAvx2() ? "/arch:AVX2" : QString();
    case ProfileBlank::Emulator:
        return path(m_tools.emulator);
    case ProfileBlank::EmulatorCompiler:
        return path(emulator.hostCompiler);
    case ProfileBlank::EmulatorStandard:
        return nameOf(emulator.standard);
    case ProfileBlank::EmulatorFlags:
        return flags(targetFlags(emulator.targets) + inShortForm(optionFlags(emulator)));
    }
    return {};
}

QString SettingSyntax::quotePath(const QString& path) const
{
    return joinForShell({path}, Shell::Posix);
}

QString SettingSyntax::quoteFlag(const QString& flag) const
{
    return joinForShell({flag}, Shell::Posix);
}

QString SettingSyntax::path(const QString& text) const
{
    requireCarriable(text);
    return text.isEmpty() ? QString() : quotePath(text);
}

// A toolkit's path may be given in its 8.3 form. cl.exe's may not, since nvcc takes it only as PATH spells it.
QString SettingSyntax::toolkitPath(const QString& text) const
{
    return path(spelledForNvcc(text));
}

QString SettingSyntax::flags(const QStringList& words) const
{
    QStringList quoted;
    for (const QString& word : words) {
        requireCarriable(word);
        quoted << quoteFlag(word);
    }
    return quoted.join(' ');
}

QString SettingSyntax::inDoubleQuotes(QString text)
{
    return '"' + text.replace('"', "\\\"") + '"';
}

QStringList SettingSyntax::linkFlags() const
{
    if (m_linker == Linker::Nvcc)
        return asSingleWords(runtimePathFlags(m_gpu, m_tools.toolkit)) + m_flags.link;
    QStringList flags = QStringList(m_flags.link).replaceInStrings("-Xlinker=", "-Wl,");
    const Toolkit& toolkit = m_tools.toolkit;
    if (m_gpu.libraries.isEmpty() || toolkit.libraryFolder.isEmpty())
        return flags;
    // The host's linker does not look in the toolkit, and MSVC's knows no -l.
    for (const CudaLibrary library : m_gpu.libraries)
        std::ranges::replace(flags, QString("-l" + nameOf(library)), libraryFile(library, toolkit, m_tools.usesMsvc));
    return m_tools.usesMsvc ? flags : flags << "-Wl,-rpath," + toolkit.libraryFolder;
}

void requireLiteral(const QString& text, const QRegularExpression& special)
{
    if (const auto match = special.match(text); match.hasMatch())
        throw InputError(Tr::tr("“%1” cannot go into a build file: the tools would interpret its “%2”.")
                             .arg(text, match.captured()));
}

QString asCodeGeneration(const QList<Target>& targets)
{
    QStringList pairs;
    for (const Target& target : targets)
        pairs << QString("compute_%1,%2_%1").arg(target.architecture.toString(), target.machineCode ? "sm" : "compute");
    return pairs.join(';');
}

} // namespace warpdesk
