// SPDX-License-Identifier: MIT
#include "harness/lesson.h"

namespace bench {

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
