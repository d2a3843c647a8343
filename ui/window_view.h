#pragma once

#include <QString>

#include <array>

namespace warpdesk {

// In the side bar's order.
enum class Page { Gpus, Doctor, Project, Lessons, Results };
constexpr auto namesOf(Page /*tag*/)
{
    return std::array{"gpus", "doctor", "project", "lessons", "results"};
}

// Where the user left off.
struct WindowView {
    QByteArray geometry;
    Page page = Page::Gpus;
    QString lesson; // empty for the gallery
    QString project; // empty if none was open
};

} // namespace warpdesk
