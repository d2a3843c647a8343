#include "core/project/setting_text.h"

#include "core/base/command.h"
#include "core/base/tr.h"
#include "core/project/blanks.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

// Who needs each of a Profile's flags, where nvcc does not do all the work itself.
struct SortedFlags {
    QStringList nvcc;
    QStringList preprocessor;
    QStringList link;
};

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

SortedFlags sorted(const QStringList& flags)
{
    static const QRegularExpression forPreprocessor(R"(\A-[IDU])");
    static const QRegularExpression forLinker(R"(\A(-L|-l(?!ineinfo|to\z)|-Xlinker=|[^-]))");
    SortedFlags groups;
    for (const QString& flag : inShortForm(flags)) {
        if (forPreprocessor.match(flag).hasMatch())
            groups.preprocessor << flag;
        else
            (forLinker.match(flag).hasMatch() ? groups.link : groups.nvcc) << flag;
    }
    return groups;
}

class Speller {
public:
    Speller(const ProjectTools& tools, ProgramKind kind, BuildSystem system)
        : m_tools(tools)
        , m_gpu(tools.resolved.gpu)
        , m_system(system)
        , m_usesRuntime(kind != ProgramKind::Driver)
    {
        Profile flagged = m_gpu;
        if (system != BuildSystem::Make || !m_usesRuntime) { // these have properties of their own, or no meaning
            flagged.runtime = RuntimeLinkage::Static;
            flagged.relocatableDeviceCode = false;
        }
        m_flags = sorted(optionFlags(flagged));
        // Under CMake the host compiler is called directly too, to link and for the .cpp files.
        static const QRegularExpression forEveryStep(R"(-(fopenmp|pthread|fsanitize=\w+))");
        if (system == BuildSystem::Cmake && m_usesRuntime) {
            for (const auto& match : forEveryStep.globalMatch(m_flags.nvcc.join(' '))) {
                m_flags.preprocessor << match.captured();
                m_flags.link << match.captured();
            }
        }
    }

    [[nodiscard]] QString value(ProfileBlank blank) const
    {
        const Toolkit& toolkit = m_tools.toolkit;
        const Profile& emulator = m_tools.resolved.emulator;
        switch (blank) {
        case ProfileBlank::Nvcc:
            return path(m_gpu.nvcc);
        case ProfileBlank::HostCompiler:
            return path(m_gpu.hostCompiler);
        case ProfileBlank::KernelCompiler:
            return path(m_tools.kernelCompiler);
        case ProfileBlank::IncludeFolder:
            return path(toolkit.includeFolder.isEmpty() ? "/usr/local/cuda/include" : toolkit.includeFolder);
        case ProfileBlank::LibraryFolder:
            return path(toolkit.libraryFolder.isEmpty() ? "/usr/local/cuda/lib64" : toolkit.libraryFolder);
        case ProfileBlank::UnsearchedLibraryFolder:
            return path(toolkit.needsLibraryFlag ? toolkit.libraryFolder : QString());
        case ProfileBlank::ToolkitFolder:
            return m_tools.isWindows && !toolkit.nvcc.isEmpty()
                ? forMsbuild(toolkit.folder().replace('/', '\\'))
                : "$(CUDA_PATH_V" + releaseOf(m_tools).toString().replace('.', '_') + ')';
        case ProfileBlank::CudaRelease:
            return releaseOf(m_tools).toString();
        case ProfileBlank::Architectures:
            return architectures();
        case ProfileBlank::GencodeFlags:
            return words(targetFlags(m_gpu.targets));
        case ProfileBlank::MachineCodeFlags:
            return machineCodeFlags();
        case ProfileBlank::Runtime:
            return m_gpu.runtime == RuntimeLinkage::Shared ? "Shared" : "Static";
        case ProfileBlank::Relocatable:
            return QStringList{"OFF", "ON", "false", "true"}.at(
                (m_system == BuildSystem::Cmake ? 0 : 2) + (m_gpu.relocatableDeviceCode ? 1 : 0));
        case ProfileBlank::Standard:
            return nameOf(m_gpu.standard);
        case ProfileBlank::NvccFlags:
            return words(m_flags.nvcc);
        case ProfileBlank::PreprocessorFlags:
            return words(m_flags.preprocessor);
        case ProfileBlank::LinkFlags:
            return m_system == BuildSystem::VisualStudio ? windowsLibraries() : words(linkFlags());
        case ProfileBlank::Emulator:
            return path(m_tools.emulator);
        case ProfileBlank::EmulatorCompiler:
            return path(emulator.hostCompiler);
        case ProfileBlank::EmulatorStandard:
            return nameOf(emulator.standard);
        case ProfileBlank::EmulatorFlags:
            return words(inShortForm(optionFlags(emulator)));
        }
        return {};
    }

private:
    static void requireCarriable(const QString& text)
    {
        static const QRegularExpression special(R"([$`\\;#\x00-\x1f])");
        if (const auto match = special.match(text); match.hasMatch())
            throw InputError(Tr::tr("“%1” cannot go into a build file: the tools would interpret its “%2”.")
                                 .arg(text, match.captured()));
    }

    static QString forMsbuild(QString text) { return text.replace('%', "%25").replace('@', "%40").toHtmlEscaped(); }

    [[nodiscard]] QString path(const QString& text) const
    {
        if (text.isEmpty())
            return m_system == BuildSystem::Cmake ? "\"\"" : "";
        requireCarriable(text);
        return m_system == BuildSystem::Cmake ? '"' + QString(text).replace('"', "\\\"") + '"'
                                              : joinForShell({text}, Shell::Posix);
    }

    [[nodiscard]] QString word(const QString& flag) const
    {
        requireCarriable(flag);
        if (m_system == BuildSystem::Make)
            return joinForShell({flag}, Shell::Posix);
        const QString escaped = QString(flag).replace('"', "\\\"");
        const bool isPlain = joinForShell({flag}, Shell::Posix) == flag;
        if (m_system == BuildSystem::VisualStudio)
            return forMsbuild(isPlain ? flag : '"' + escaped + '"');
        // CMake's commands run in the build folder.
        static const QRegularExpression withPath(R"(\A(-I|-L|-include=|-isystem=|(?!-))(.+))");
        if (const auto match = withPath.match(escaped); match.hasMatch() && QDir::isRelativePath(match.captured(2)))
            return '"' + match.captured(1) + "${CMAKE_CURRENT_LIST_DIR}/" + match.captured(2) + '"';
        return isPlain ? flag : '"' + escaped + '"';
    }

    [[nodiscard]] QString words(const QStringList& flags) const
    {
        QStringList spelt;
        for (const QString& flag : flags)
            spelt << word(flag);
        return spelt.isEmpty() && m_system == BuildSystem::Cmake ? "\"\"" : spelt.join(' ');
    }

    [[nodiscard]] QString architectures() const
    {
        QStringList names;
        for (const Target& target : m_gpu.targets) {
            if (m_system == BuildSystem::Cmake)
                names << target.toString();
            else if (target.ptx) // each of Visual Studio's pairs keeps PTX
                names << QString("compute_%1,%2_%1")
                             .arg(target.architecture.toString(), target.machineCode ? "sm" : "compute");
        }
        return names.join(m_system == BuildSystem::Cmake ? ' ' : ';');
    }

    [[nodiscard]] QString machineCodeFlags() const
    {
        QList<Target> withoutPtx = m_gpu.targets;
        withoutPtx.removeIf([](const Target& target) { return target.ptx; });
        return words(targetFlags(withoutPtx));
    }

    [[nodiscard]] QStringList linkFlags() const
    {
        QStringList flags = m_flags.link;
        if (m_system == BuildSystem::Make && m_usesRuntime) // nvcc links
            return asSingleWords(runtimePathFlags(m_gpu, m_tools.toolkit)) + flags;
        return flags.replaceInStrings("-Xlinker=", "-Wl,");
    }

    [[nodiscard]] QString windowsLibraries() const
    {
        QStringList libraries{m_gpu.runtime == RuntimeLinkage::Shared ? "cudart.lib" : "cudart_static.lib"};
        if (!m_usesRuntime)
            libraries = {"cuda.lib"};
        else if (m_gpu.relocatableDeviceCode)
            libraries << "cudadevrt.lib";
        for (const QString& flag : m_flags.link) {
            if (flag.startsWith("-L") || flag.startsWith("-X"))
                throw InputError(Tr::tr("Visual Studio's linker does not take “%1”. Leave it out, and set it in the "
                                        "project's properties.")
                                     .arg(flag));
            libraries << word(flag.startsWith("-l") ? flag.mid(2) + ".lib" : flag);
        }
        return libraries.join(';');
    }

    const ProjectTools& m_tools;
    const Profile& m_gpu;
    BuildSystem m_system;
    bool m_usesRuntime;
    SortedFlags m_flags;
};

} // namespace

QString settingLine(const QString& pattern, const ProjectTools& tools, ProgramKind kind, BuildSystem system)
{
    const Speller speller(tools, kind, system);
    return fill<ProfileBlank>(pattern, [&](ProfileBlank blank) { return speller.value(blank); }).trimmed();
}

QVersionNumber releaseOf(const ProjectTools& tools)
{
    return tools.toolkit.nvcc.isEmpty() ? QVersionNumber(13, 0) : tools.toolkit.release();
}

} // namespace warpdesk
