#include "core/tune/code_values.h"

#include "core/base/tr.h"
#include "core/project/own_files.h"
#include "core/retrofit/live_text.h"

namespace warpdesk {
namespace {

// Text in round brackets, with any that are nested in it.
constexpr const char* bracketed = R"((?(DEFINE)(?<round>\((?:[^()]++|(?&round))*+\))))";

// Finds the value in "#define NAME value", "constexpr int NAME = value;", "using NAME = value;" and an enum.
QRegularExpression definitionOf(const QString& name)
{
    const QString macro = R"(#[ \t]*define[ \t]+%1[ \t]+((?:\\\r?\n|[ \t]*\S)+))";
    const QString opening
        = R"((?:\b(?:constexpr|const|using|auto|int|unsigned|long|short|bool|float|double|uint|\w+_t)\b[^;(){}#]*?|\benum\b[^;(){}]*\{[^;{}]*?))";
    const QString value = R"(((?:\s*(?:<<|>>|[^\s;,(){}<>]|(?&round)))+)(?=\s*[;,}]))";
    return QRegularExpression(
        ("(?|" + macro + '|' + opening + R"((?<![\w.>])%1\s*(?:=(?!=)\s*\{?|\{)\s*)" + value + ')').arg(name)
        + bracketed);
}

// Finds the calls of block() and blockSize() on the variables of this file that are Comparisons.
std::optional<QRegularExpression> blockCallsIn(const ByteText& code)
{
    static const QRegularExpression declaration(R"(\bComparison\s*&\s*(\w+))");
    QStringList names;
    for (const auto& match : code.matches(declaration))
        names << match.decoded(1);
    if (names.isEmpty())
        return std::nullopt;
    return QRegularExpression(
        QString(R"(\b(?:%1)\s*\.\s*(block|blockSize)\s*\(((?:[^()]++|(?&round))*+)\))").arg(names.join('|'))
        + bracketed);
}

QString blockArguments(const QString& block, bool takesThreadCount)
{
    qint64 threads = 1;
    for (const QString& extent : block.split('x'))
        threads *= extent.toLongLong();
    return takesThreadCount ? QString::number(threads) : block.split('x').join(", ");
}

} // namespace

CodeValues::CodeValues(const Project& project, SearchSpace space)
    : m_space(std::move(space))
{
    for (const QString& path : benchmarkSourcesOf(project)) {
        Source source{TextFile(path), {}};
        const ByteText code = withoutComments(source.file, Dialect::Cpp);
        const QString text = code.decoded();
        for (qsizetype index = 0; index < m_space.parameters.size(); ++index) {
            const Parameter& parameter = m_space.parameters[index];
            if (!parameter.isBlock() && text.contains(QRegularExpression("\\b" + parameter.name + "\\b"))) {
                m_used << index;
                for (const auto& match : code.matches(definitionOf(parameter.name)))
                    source.places.append({index, match.span(1)});
            } else if (const auto calls = parameter.isBlock() ? blockCallsIn(code) : std::nullopt) {
                for (const auto& match : code.matches(*calls))
                    source.places.append({index, match.span(2), match.decoded(1) == "blockSize"});
            }
        }
        for (const Place& place : std::as_const(source.places))
            m_defined << place.parameter;
        if (!source.places.isEmpty())
            m_sources << source;
    }
}

void CodeValues::requireAllUsed() const
{
    for (qsizetype index = 0; index < m_space.parameters.size(); ++index) {
        const Parameter& parameter = m_space.parameters[index];
        if (parameter.isBlock() && !m_defined.contains(index))
            throw InputError(
                Tr::tr("The benchmark never asks for the block, so the blocks would change nothing. Launch "
                       "the kernel with comparison.block(16, 16) or comparison.blockSize(256)."));
        if (!parameter.isBlock() && !m_used.contains(index))
            throw InputError(Tr::tr("The project's code never uses %1, so its values would change nothing. Check the "
                                    "spelling and the letter case.")
                                 .arg(parameter.name));
    }
}

QList<TextFile> CodeValues::filesFor(qsizetype setting, bool withBlock) const
{
    const QStringList values = m_space.valuesOf(setting);
    QList<TextFile> files;
    for (const Source& source : m_sources) {
        TextFile file = source.file;
        for (const Place& place : source.places) {
            const QString& value = values[place.parameter];
            if (!m_space.parameters[place.parameter].isBlock())
                file.replace(place.value, ByteText::encode(value));
            else if (withBlock)
                file.replace(place.value, ByteText::encode(blockArguments(value, place.takesThreadCount)));
        }
        file.applySplices();
        files << file;
    }
    return files;
}

QStringList CodeValues::flagsFor(qsizetype setting, QStringList flags) const
{
    const QStringList values = m_space.valuesOf(setting);
    for (qsizetype index = 0; index < values.size(); ++index) {
        const Parameter& parameter = m_space.parameters[index];
        const QRegularExpression defines(R"(\A(-D|--define-macro=)?)" + parameter.name + R"((=|\z))");
        const QString definition = parameter.name + '=' + values[index];
        bool isDefined = parameter.isBlock() || m_defined.contains(index);
        for (qsizetype i = 0; i < flags.size(); ++i) {
            const auto match = defines.match(flags[i]);
            if (match.hasMatch()
                && (match.hasCaptured(1) || QStringList{"-D", "--define-macro"}.contains(flags.value(i - 1)))) {
                flags[i] = match.captured(1) + definition;
                isDefined = true;
            }
        }
        if (!isDefined)
            flags << "-D" + definition;
    }
    return flags;
}

} // namespace warpdesk
