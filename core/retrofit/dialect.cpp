#include "core/retrofit/dialect.h"

#include "core/project/own_files.h"

#include <QRegularExpression>

namespace warpdesk {

std::optional<Dialect> dialectOf(const QString& path)
{
    const auto named = [](const char* pattern) {
        return QRegularExpression(
            QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const QList<std::pair<QRegularExpression, Dialect>> dialects{
        {named(R"(CMakeLists\.txt|.*\.cmake)"), Dialect::Cmake},
        {named(R"(CMake(User)?Presets\.json|CMakeSettings\.json)"), Dialect::Json},
        {named(R"((GNU)?makefile([._-](?!.*\b(bak|orig|old)\z).*[^~])?|make\.(inc|def|defs|config)|.*\.(mk|mak|make))"),
            Dialect::Make},
        {named(R"(.*\.pr[oi])"), Dialect::Qmake}, {named(R"(.*\.(vcxproj|props|targets))"), Dialect::Msbuild},
        {named(R"(.*\.(sh|bat|cmd))"), Dialect::Script}};
    if (isSourceFile(path))
        return Dialect::Cpp;
    const QString name = path.section('/', -1);
    for (const auto& [pattern, dialect] : dialects)
        if (name.contains(pattern))
            return dialect;
    return std::nullopt;
}

} // namespace warpdesk
