#include "core/project/blanks.h"

#include <QRegularExpression>

namespace warpdesk {

QStringList linesFor(const QString& text, ProgramKind kind, BuildSystem system)
{
    QStringList truths{nameOf(kind), nameOf(system)};
    if (kind != ProgramKind::Driver)
        truths << "runtime";
    const auto isTrue = [&](const QString& word) { return truths.contains(word); };
    QList<bool> sections;
    QStringList kept;
    for (const QString& line : text.chopped(text.endsWith('\n') ? 1 : 0).split('\n')) {
        if (line.startsWith("@if "))
            sections << std::ranges::any_of(line.split(' '), isTrue);
        else if (line == "@end")
            sections.removeLast();
        else if (!sections.contains(false))
            kept << line;
    }
    return kept;
}

QString fillBlanks(const QString& text, const std::function<std::optional<QString>(const QString&)>& value)
{
    static const QRegularExpression blank("@([a-z-]+)@");
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : blank.globalMatch(text)) {
        filled
            += text.mid(copied, match.capturedStart() - copied) + value(match.captured(1)).value_or(match.captured());
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

QString fillTypeFlags(const QString& text)
{
    QString filled = text;
    for (const BuildType type : allValues<BuildType>())
        filled.replace('@' + nameOf(type) + "-flags@", buildTypeFlags(type).join(' '));
    return filled;
}

QString fillFromManifest(QString text, const Manifest& manifest)
{
    return fillTypeFlags(text.replace("@program@", manifest.program)
                             .replace("@default-type@", nameOf(manifest.defaultType.value_or(BuildType::Release))));
}

} // namespace warpdesk
