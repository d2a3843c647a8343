#include "core/work/work_request.h"

#include "core/base/command.h"

namespace warpdesk {

void requireUsable(const ProgramInput& input)
{
    std::ignore = splitWords(input.arguments);
    Lesson any;
    any.maximumSize = largestTypedSize;
    any.defaultSizes = {1};
    any.defaultBlockSize = 1;
    std::ignore = makeSweep(any, parseShapes(input.sizes).isEmpty() ? input.sizes : QString(), input.blockSizes);
}

QList<EnvironmentChange> WorkRequest::cardVariables() const
{
    return card ? QList{EnvironmentChange{cardVariableName, cardVariable(*card)}} : QList<EnvironmentChange>();
}

} // namespace warpdesk
