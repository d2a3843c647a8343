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

// Returns the first language that Warpdesk has among locale names such as "zh-Hans-CN", or else English.
[[nodiscard]] Language preferredLanguage(const QStringList& localeNames);
[[nodiscard]] Language systemLanguage();
[[nodiscard]] Language currentLanguage();
// Sets the language of all text that is made from now on.
void useLanguage(Language language);

} // namespace warpdesk
