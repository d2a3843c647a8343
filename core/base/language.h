#pragma once

#include "core/base/enum_names.h"

#include <QStringList>

namespace warpdesk {

enum class Language { English, Chinese };
constexpr auto namesOf(Language /*tag*/)
{
    using enum Language;
    return enumNames<Language>({{English, "en"}, {Chinese, "zh_CN"}});
}

// The first that Warpdesk has among names such as "zh-Hans-CN", and otherwise English.
[[nodiscard]] Language preferredLanguage(const QStringList& localeNames);
[[nodiscard]] Language systemLanguage();
[[nodiscard]] Language currentLanguage();
// For text that is made from now on.
void useLanguage(Language language);

} // namespace warpdesk
