#include "core/retrofit/cmake_script.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace warpdesk {

CmakeScript parseCmake(const TextFile& file)
{
    static const QRegularExpression token(R"re(#?\[(=*+)\[.*?(?:\]\1\]|\z)|#[^\n]*+|"(?:[^"\\]++|\\.)*+"?|[()])re"
                                          R"re(|(?:[^\s()#"\\]++|\\.)++)re",
        QRegularExpression::DotMatchesEverythingOption);
    CmakeScript script;
    CmakeCommand command;
    int parentheses = 0;
    int functions = 0;
    for (const auto& match : file.text().matches(token, file.start())) {
        const ByteText text = match.text();
        if (text.startsWith("#")) {
            script.comments.append(match.span());
        } else if (text == "(") {
            if (parentheses++ == 0)
                command.arguments.start = match.span().end;
        } else if (parentheses == 0) {
            command.name = text.decoded().toLower();
        } else if (text == ")" && --parentheses == 0) {
            command.arguments.end = match.span().start;
            command.isInFunction = functions > 0;
            script.commands << command;
            if (QStringList{"function", "macro", "endfunction", "endmacro"}.contains(command.name))
                functions += command.name.startsWith("end") ? -1 : 1;
        }
    }
    return script;
}

QList<CmakeCommand> commandsNamed(const TextFile& file, const QStringList& names)
{
    QList<CmakeCommand> commands = parseCmake(file).commands;
    commands.removeIf(
        [&](const CmakeCommand& command) { return command.isInFunction || !names.contains(command.name); });
    return commands;
}

bool allowCmake4(TextFile& file)
{
    static const QRegularExpression range(R"(\A\s*VERSION\s+"?(\d+(?:\.\d+)*)((?:\.\.\.(\d+(?:\.\d+)*))?))");
    bool isChanged = false;
    for (const CmakeCommand& command : commandsNamed(file, {"cmake_minimum_required", "cmake_policy"})) {
        const auto match = file.text(command.arguments).match(range);
        const auto newest = QVersionNumber::fromString(match.decoded(match.has(3) ? 3 : 1));
        if (match.hasMatch() && newest < QVersionNumber(3, 5)) {
            const qsizetype start = command.arguments.start;
            file.replace({start + match.span(2).start, start + match.span(2).end}, "...3.5");
            isChanged = true;
        }
    }
    file.applySplices();
    return isChanged;
}

} // namespace warpdesk
