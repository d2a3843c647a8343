#include "core/retrofit/file_kind.h"

namespace warpdesk {

const FileKind* kindOf(const QString& path)
{
    const auto named = [](const char* pattern) {
        return QRegularExpression(
            QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const QList<FileKind> kinds{{named(R"(.*\.(cu|cuh|cpp|cc|cxx|c|h|hpp|hh|hxx|inl|tpp))"), Dialect::Cpp},
        {named(R"(CMakeLists\.txt|.*\.cmake)"), Dialect::Cmake},
        {named(R"(CMake(User)?Presets\.json|CMakeSettings\.json)"), Dialect::Json},
        {named(R"((GNU)?makefile([._-](?!.*\b(bak|orig|old)\z).*[^~])?|make\.(inc|def|defs|config)|.*\.(mk|mak|make))"),
            Dialect::Make},
        {named(R"(.*\.pr[oi])"), Dialect::Qmake}, {named(R"(.*\.(vcxproj|props|targets))"), Dialect::Msbuild},
        {named(R"(.*\.(sh|bat|cmd))"), Dialect::Script}};
    const QString name = path.section('/', -1);
    const auto kind
        = std::ranges::find_if(kinds, [&](const FileKind& each) { return each.name.match(name).hasMatch(); });
    return kind == kinds.end() ? nullptr : &*kind;
}

} // namespace warpdesk
