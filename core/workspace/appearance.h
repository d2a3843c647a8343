#pragma once

#include "core/base/enum_names.h"

namespace warpdesk {

enum class Appearance { Light, Dark };
constexpr auto namesOf(Appearance /*tag*/)
{
    using enum Appearance;
    return enumNames<Appearance>({{Light, "light"}, {Dark, "dark"}});
}

} // namespace warpdesk
