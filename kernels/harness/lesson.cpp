// SPDX-License-Identifier: MIT
#include "harness/lesson.h"

namespace bench {

const Series* Lesson::find(const std::string& seriesId) const
{
    for (const Series& one : series)
        if (one.id == seriesId)
            return &one;
    return nullptr;
}

std::vector<Lesson>& registeredLessons()
{
    static std::vector<Lesson> lessons;
    return lessons;
}

Registration::Registration(Lesson (*describe)())
{
    registeredLessons().push_back(describe());
}

} // namespace bench
