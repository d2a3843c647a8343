// SPDX-License-Identifier: MIT
// With no profiler attached.
#include <cstdio>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvtx3.hpp>

struct Solver {
    static constexpr const char* name = "solver";
    static constexpr const char* message = "step";
    static constexpr uint32_t id = 7;
};

int main()
{
    NVTX3_FUNC_RANGE();
    nvtxEventAttributes_t event = {0};
    event.version = NVTX_VERSION;
    event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    event.messageType = NVTX_MESSAGE_TYPE_ASCII;
    event.message.ascii = "event";
    nvtxMark("mark");
    nvtxNameCudaStreamA(nullptr, "default");
    const nvtxDomainHandle_t domain = nvtxDomainCreateA("domain");
    printf("%d %d %d\n", event.version, event.size, domain == nullptr);
    printf("%d\n", nvtxRangePush("outer"));
    printf("%d\n", nvtxDomainRangePushEx(domain, &event));
    printf("%d\n", nvtxRangePop());
    printf("%d\n", int(nvtxRangeStartW(L"wide")));

    const std::string text = "text";
    const nvtx3::event_attributes parts{text, nvtx3::rgb{1, 2, 3}, nvtx3::payload{2.5F}, nvtx3::rgb{4, 5, 6},
        nvtx3::named_category_in<Solver>::get<Solver>()};
    printf("%s %x %d %g %u\n", parts.get()->message.ascii, parts.get()->color, parts.get()->payloadType,
        parts.get()->payload.fValue, parts.get()->category);
    nvtx3::scoped_range plain{"plain"}, full{parts}, empty{};
    nvtx3::scoped_range_in<Solver> own{nvtx3::registered_string_in<Solver>::get<Solver>(), nvtx3::color{0xFF00FF00}};
    nvtx3::unique_range movable{text};
    const nvtx3::unique_range moved = std::move(movable);
    nvtx3::mark("mark");
    const nvtx3::range_handle range = nvtx3::start_range("range", nvtx3::category{1});
    printf("%d\n", bool(range));
    nvtx3::end_range(range);
}
