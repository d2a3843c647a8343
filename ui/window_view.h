#pragma once

#include "core/base/enum_names.h"

#include <QString>

namespace warpdesk {

// In the side bar's order.
enum class Page { Gpus, Doctor, Project, Lessons, Results };
constexpr auto namesOf(Page /*tag*/)
{
    using enum Page;
    return enumNames<Page>(
        {{Gpus, "gpus"}, {Doctor, "doctor"}, {Project, "project"}, {Lessons, "lessons"}, {Results, "results"}});
}

// Where the user left off.
struct WindowView {
    QByteArray geometry;
    Page page = Page::Gpus;
    QString lesson; // empty for the gallery
    QString project; // empty if none was open
};

} // namespace warpdesk
