#include "core/work/work_request.h"

#include "core/base/command.h"

namespace warpdesk {

void requireUsable(const ProgramInput& input)
{
    std::ignore = splitWords(input.arguments);
    Lesson any;
    any.maximumSize = qint64{1} << 48;
    any.defaultSizes = {1};
    any.defaultBlockSize = 1;
    std::ignore = makeSweep(any, input.sizes, input.blockSizes);
}

} // namespace warpdesk
