#include "core/work/data_files.h"

#include "core/findings/catalogue.h"
#include "core/project/own_files.h"
#include "core/retrofit/live_text.h"

#include <QDir>

namespace warpdesk {
namespace {

std::optional<qint64> bytesOfType(const QString& type)
{
    static const QRegularExpression sized(R"(\A(?:std::)?u?int(\d+)_t\z)");
    static const QRegularExpression named(R"(\A(?:unsigned |signed |u|__nv_|nv_|__)?([a-z ]+|bfloat16)([1-4]?)\z)");
    static const QMap<QString, qint64> scalars{{"char", 1}, {"short", 2}, {"half", 2}, {"bfloat16", 2}, {"int", 4},
        {"unsigned", 4}, {"float", 4}, {"double", 8}, {"long long", 8}};
    if (const auto match = sized.match(type); match.hasMatch())
        return std::max(1, match.captured(1).toInt() / 8);
    const auto match = named.match(type);
    if (!scalars.contains(match.captured(1)))
        return std::nullopt;
    return scalars[match.captured(1)] * std::max(1, match.captured(2).toInt());
}

// The value of a product of numbers, and of constants that the file defines just once, as a number.
std::optional<qint64> valueOfCount(const QString& expression, const QString& code)
{
    static const QRegularExpression name(R"(\A[A-Za-z_]\w*\z)");
    double product = 1;
    for (QString factor : expression.split('*')) {
        factor = factor.trimmed();
        if (factor.contains(name)) {
            const QRegularExpression anyValue(QString(R"(\b%1\s*=(?!=)|define\s+%1\b)").arg(factor));
            const QRegularExpression constant(
                QString(R"((?m)\bconst(?:expr)?\b[^;(){}]*\b%1\s*=\s*([\d']+)\s*[;,]|define[ \t]+%1[ \t]+(\d+)\s*$)")
                    .arg(factor));
            const auto match = constant.match(code);
            factor = code.count(anyValue) == 1 ? match.captured(1) + match.captured(2) : QString();
        }
        product *= factor.startsWith('0') ? 0 : static_cast<double>(factor.remove('\'').toLongLong());
    }
    return product >= 1 && product < 0x1p53 ? std::optional(static_cast<qint64>(product)) : std::nullopt;
}

} // namespace

void requireFittingDataFiles(const Project& project)
{
    static const QRegularExpression call(
        R"re(\.\s*(?:input|inOut)\s*<([\w: ]+)>\s*\(\s*(?:([^,;"]+),\s*)?"([^"\\]+)"\s*\))re");
    if (project.kind() != ProgramKind::Bench)
        return;
    for (const QString& path : benchmarkSourcesOf(project)) {
        const TextFile file(path);
        if (!file.text().contains(call))
            continue;
        const ByteText code = withoutComments(file, Dialect::Cpp);
        for (const auto& match : file.text().matches(call)) {
            const QFileInfo data(QDir(project.path), match.decoded(3));
            const std::optional<qint64> width = bytesOfType(match.decoded(1).simplified());
            if (code[match.span().start] != '.' || !width || !data.isFile()) // the program may be about to make it
                continue;
            const qint64 fitting = std::max<qint64>((data.size() + *width - 1) / *width, 1);
            const qint64 count = valueOfCount(match.decoded(2), code.decoded()).value_or(fitting);
            if (data.size() == count * *width)
                continue;
            const Advice advice = adviceFor(makeFinding(FindingId::DataFileWrongSize,
                {match.decoded(3), QString::number(data.size()), QString::number(count), QString::number(*width)}));
            throw InputError(advice.seen + ' ' + advice.why);
        }
    }
}

} // namespace warpdesk
