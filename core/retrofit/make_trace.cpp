#include "core/retrofit/make_trace.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace warpdesk {
namespace {

// From the compiler on. Empty if the command is something else.
QStringList compilerCall(const QString& command)
{
    static const QRegularExpression wrapper(R"(\A(\w+=.*|(.*/)?(s?ccache|distcc|env|time|nice|then|else|do)|[({])\z)");
    static const QRegularExpression compiler(
        R"((\A|[/-])(g?cc|[cg]\+\+|clang(\+\+)?|nvcc|nvc(\+\+)?|icp?[cx]|mpi(cc|cxx|c\+\+|CC)|c[89]9|gfortran))"
        R"((-[\d.]+)?(\.exe)?\z)");
    QStringList words = QProcess::splitCommand(command);
    while (!words.isEmpty() && wrapper.match(words.first()).hasMatch())
        words.removeFirst();
    return compiler.match(words.value(0)).hasMatch() ? words : QStringList();
}

} // namespace

bool MakeStep::links() const
{
    static const QRegularExpression stopsEarly(
        R"(\A-(c|S|E|M|MM|r|dc|dlink|ptx|cubin|fatbin|-compile|fsyntax-only)\z)");
    static const QRegularExpression input(R"(\A[^-].*\.(o|obj|a|c|cc|cpp|cxx|C|cu)\z)");
    return words.filter(stopsEarly).isEmpty() && !words.filter(input).isEmpty();
}

bool MakeStep::usesNvcc() const
{
    return words.first().section('/', -1).startsWith("nvcc");
}

QString MakeStep::output() const
{
    for (qsizetype index = 0; index < words.size(); ++index)
        if (words[index].startsWith("-o") && !words[index].startsWith("-op"))
            return QDir::cleanPath(words[index] == "-o" ? words.value(index + 1) : words[index].mid(2));
    return "a.out";
}

QList<MakeStep> parseMakeTrace(QString trace, const QString& folder)
{
    static const QRegularExpression rule(
        R"(\A(?:(.+?):(\d+)|<builtin>): (?:update )?target ['`](.+?)' (?:due to|does not))");
    static const QRegularExpression recursion(R"(\A\S*make\S*: (Entering|Leaving) directory ['`](.*)'\z)");
    static const QRegularExpression command(R"((?:[^;&|"'\\]++|"(?:[^"\\]++|\\.)*+"|'[^']*+'|\\.)++)");
    QList<MakeStep> steps;
    QList<MakeStep> makes{{folder, {}, {}, 0, {}}};
    for (const QString& line : trace.remove('\r').replace("\\\n", " ").split('\n')) {
        MakeStep& current = makes.last();
        if (const auto moved = recursion.match(line); moved.hasMatch()) {
            if (moved.captured(1) == "Entering")
                makes.append({moved.captured(2), {}, {}, 0, {}});
            else if (makes.size() > 1)
                makes.removeLast();
        } else if (const auto begun = rule.match(line); begun.hasMatch()) {
            current.makefile = begun.hasCaptured(1) ? QDir(current.folder).filePath(begun.captured(1)) : QString();
            current.line = begun.captured(2).toInt();
            current.target = begun.captured(3);
        } else {
            for (const auto& part : command.globalMatch(line))
                if (current.words = compilerCall(part.captured()); !current.words.isEmpty())
                    steps << current;
        }
    }
    return steps;
}

} // namespace warpdesk
