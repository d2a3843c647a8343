#include "core/project/needed_sources.h"

#include "core/base/cpp_text.h"
#include "core/build/build_plan.h"
#include "core/project/branches.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace warpdesk {
namespace {

QSet<QString> firstGroups(const QRegularExpression& pattern, const QString& code)
{
    QSet<QString> groups;
    for (const auto& match : pattern.globalMatch(code))
        groups << match.captured(1);
    return groups;
}

QString withoutComments(const QString& source)
{
    QString code;
    qsizetype kept = 0;
    for (const auto& match : cppCommentOrLiteral().globalMatch(source)) {
        if (!match.capturedView().startsWith(u'/'))
            continue;
        code += source.mid(kept, match.capturedStart() - kept);
        kept = match.capturedEnd();
    }
    return code + source.mid(kept);
}

// Those that the exercise defines somewhere.
struct Macros {
    QSet<QString> set;
    QSet<QString> zero;
};

// Whether an #if holds in a student's build. Known only where it tests a switch that the teacher would have to set.
std::optional<bool> outcomeOf(const QString& directive, const QString& condition, const Macros& macros)
{
    static const QRegularExpression oneSwitch(R"(\A(!?)\s*(?:defined\b\s*)?\(?\s*(\w+)\s*\)?\z)");
    static const QRegularExpression ofTools(R"(\A(_|CU(DA|B|FFT)|NDEBUG\z|WIN32\z|[1-9]))");
    if (condition.startsWith("__has_include")) // it builds without that file
        return false;
    const QRegularExpressionMatch match = oneSwitch.match(condition);
    const QString name = match.captured(2);
    const bool asksIfDefined = directive.endsWith("def") || condition.contains("defined");
    if (name.isEmpty() || name.contains(ofTools) || macros.set.contains(name)
        || (asksIfDefined && macros.zero.contains(name)))
        return std::nullopt;
    return directive.endsWith("ndef") != (match.captured(1) == "!");
}

// Without the branches that are known to be off.
QString activeCode(const QString& code, const Macros& macros)
{
    static const QRegularExpression conditional(R"(\A\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*))");
    Branches branches;
    QString live;
    for (const QString& line : code.split('\n')) {
        const QRegularExpressionMatch match = conditional.match(line);
        const QString directive = match.captured(1);
        const bool isConditional
            = match.hasMatch() && branches.follow(directive, outcomeOf(directive, match.captured(2).trimmed(), macros));
        if (!isConditional && !branches.isDead())
            live += line + '\n';
    }
    return live;
}

QSet<QString> functionsDefinedIn(const QString& code)
{
    static const QRegularExpression definition(
        R"(\b(?!(?:if|for|while|switch|catch|constexpr|__launch_bounds__)\b)(\w++)\s*+(\((?:[^(){};]++|(?2))*+\)))"
        R"([\w\s]*+(?:->[^{};]*+)?\{)");
    return firstGroups(definition, code);
}

class Selection {
public:
    Selection(const QList<SourceFile>& files, QString starter)
        : m_starter(std::move(starter))
    {
        for (const SourceFile& file : files)
            m_code[file.path] = withoutComments(QString::fromUtf8(file.contents));
        m_needed = {m_starter, checkFile()};
        m_needed.remove(QString());
        while (addIncluded() || addDefinitions()) { }
    }

    [[nodiscard]] bool has(const QString& name) const { return m_needed.contains(name); }

private:
    // A teacher's solution may be a whole copy of the check.
    [[nodiscard]] QString checkFile() const
    {
        static const QRegularExpression registers(R"(\bRegistration\b|\bexercise\s*\()");
        QString best;
        std::array<bool, 5> bestRank{};
        for (const auto& [name, code] : m_code) {
            const std::array rank{name.endsWith(".cu") || code.contains(registers), code.contains(registers),
                name == m_starter, name == "check.cu", code.contains('"' + m_starter + '"')};
            if (isCompiled(name) && rank > bestRank)
                std::tie(best, bestRank) = std::tie(name, rank);
        }
        return best;
    }

    [[nodiscard]] QString neededCode() const
    {
        static const QRegularExpression definition(R"(#[ \t]*define[ \t]+(\w++)(?![ \t]+0\s))");
        static const QRegularExpression asZero(R"(#[ \t]*define[ \t]+(\w+)[ \t]+0\s)");
        Macros macros;
        for (const QString& name : m_needed) {
            macros.set += firstGroups(definition, m_code.at(name));
            macros.zero += firstGroups(asZero, m_code.at(name));
        }
        QString all;
        for (const QString& name : m_needed)
            all += activeCode(m_code.at(name), macros);
        return all;
    }

    bool addIncluded()
    {
        static const QRegularExpression include(
            R"re(#[ \t]*(?:include|define[ \t]+\w+)[ \t]*["<](?:\./)?([\w.-]+)[">])re");
        const qsizetype before = m_needed.size();
        for (const QString& included : firstGroups(include, neededCode()))
            for (const auto& [name, code] : m_code)
                if (name.compare(included, Qt::CaseInsensitive) == 0) // as on Windows
                    m_needed << name;
        return m_needed.size() > before;
    }

    // A file that goes with a needed header, or has a function that is called and is nowhere else.
    bool addDefinitions()
    {
        static const QRegularExpression call(R"(\b(\w+)\s*(?:<[^(){};]*>\s*)?\()");
        static const QRegularExpression forTeacher("solution|answer", QRegularExpression::CaseInsensitiveOption);
        const QString code = neededCode();
        const QSet<QString> missing = firstGroups(call, code) - functionsDefinedIn(code);
        const QSet<QString> ofStarter = functionsDefinedIn(m_code.at(m_starter));
        for (const auto& [name, own] : m_code) {
            if (has(name) || !isCompiled(name) || name.contains(forTeacher))
                continue;
            const QSet<QString> defined = functionsDefinedIn(own);
            if (!defined.intersects(ofStarter) && (hasHeaderOf(name) || defined.intersects(missing))) {
                m_needed << name;
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool hasHeaderOf(const QString& name) const
    {
        return std::ranges::any_of(m_needed, [&](const QString& needed) {
            return needed != m_starter && !isCompiled(needed)
                && QFileInfo(needed).completeBaseName() == QFileInfo(name).completeBaseName();
        });
    }

    QString m_starter;
    std::map<QString, QString> m_code; // by name
    QSet<QString> m_needed;
};

} // namespace

QList<SourceFile> neededSources(QList<SourceFile> files, const QString& starter)
{
    const Selection selection(files, starter);
    files.removeIf([&](const SourceFile& file) { return !selection.has(file.path); });
    return files;
}

} // namespace warpdesk
