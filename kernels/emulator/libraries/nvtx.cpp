// SPDX-License-Identifier: MIT
// NVTX's ranges, for an estimated Trace.
#include "nvtx3/nvToolsExt.h"

#include "emu/launch.h"
#include "runtime/timeline.h"

#include <cstring>
#include <vector>

using namespace warpdesk_emu;

namespace {

// Never freed, since a static object's destructor may end a range.
std::vector<std::uint32_t>& pushedRanges()
{
    thread_local auto* const ranges = new std::vector<std::uint32_t>;
    return *ranges;
}

bool recordsRanges()
{
    return !isOnDevice && writesTrace();
}

std::string utf8Of(std::wstring_view wide)
{
    std::string text;
    for (const wchar_t character : wide) {
        const auto code = static_cast<std::uint32_t>(std::char_traits<wchar_t>::to_int_type(character));
        const int more = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
        text += static_cast<char>(more == 0 ? code : 0xFF80U >> more | code >> 6 * more);
        for (int rest = more - 1; rest >= 0; --rest)
            text += static_cast<char>(0x80 | (code >> 6 * rest & 0x3F));
    }
    return text;
}

std::string textOf(int type, const void* message)
{
    if (type == NVTX_MESSAGE_UNKNOWN || message == nullptr)
        return {};
    return type == NVTX_MESSAGE_TYPE_UNICODE ? utf8Of(static_cast<const wchar_t*>(message))
                                             : static_cast<const char*>(message);
}

} // namespace

// A handle is the text itself, which NVTX keeps for good.
nvtxStringHandle_t warpdeskEmuRegisterString(int type, const void* message)
{
    return recordsRanges() ? reinterpret_cast<nvtxStringHandle_t>(strdup(textOf(type, message).c_str())) : nullptr;
}

nvtxRangeId_t warpdeskEmuStartRange(int type, const void* message)
{
    return recordsRanges() ? timeline->beginRange(textOf(type, message).c_str()) : 0;
}

void warpdeskEmuEndRange(nvtxRangeId_t range)
{
    if (recordsRanges() && range != 0)
        timeline->endRange(static_cast<std::uint32_t>(range));
}

int warpdeskEmuPushRange(int type, const void* message)
{
    if (!recordsRanges())
        return NVTX_NO_PUSH_POP_TRACKING;
    pushedRanges().push_back(timeline->beginRange(textOf(type, message).c_str()));
    return static_cast<int>(pushedRanges().size()) - 1;
}

int warpdeskEmuPopRange()
{
    if (!recordsRanges() || pushedRanges().empty())
        return NVTX_NO_PUSH_POP_TRACKING;
    timeline->endRange(pushedRanges().back());
    pushedRanges().pop_back();
    return static_cast<int>(pushedRanges().size());
}
