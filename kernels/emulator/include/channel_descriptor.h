// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "cuda_runtime_api.h"

#include <type_traits>

namespace warpdesk_emu {

// A number is one channel, and a vector type has one for each member.
template <typename Element, typename = void>
struct Channels {
    using Type = Element;
};

template <typename Element>
struct Channels<Element, std::void_t<decltype(Element::x)>> {
    using Type = decltype(Element::x);
};

template <typename Element>
using ChannelOf = typename Channels<Element>::Type;

template <typename Element>
inline constexpr size_t channelCount = sizeof(Element) / sizeof(ChannelOf<Element>);

template <typename Element>
inline constexpr bool isTexel = std::is_arithmetic_v<ChannelOf<Element>> && sizeof(ChannelOf<Element>) <= 4
    && (channelCount<Element> <= 2 || channelCount<Element> == 4);

} // namespace warpdesk_emu

template <typename Element>
inline cudaChannelFormatDesc cudaCreateChannelDesc()
{
    using Channel = warpdesk_emu::ChannelOf<Element>;
    if (!warpdesk_emu::isTexel<Element>)
        return {0, 0, 0, 0, cudaChannelFormatKindNone};
    constexpr int bits = 8 * sizeof(Channel);
    constexpr size_t count = warpdesk_emu::channelCount<Element>;
    return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 2 ? bits : 0,
        std::is_floating_point_v<Channel> ? cudaChannelFormatKindFloat
            : std::is_signed_v<Channel>   ? cudaChannelFormatKindSigned
                                          : cudaChannelFormatKindUnsigned};
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf()
{
    return {16, 0, 0, 0, cudaChannelFormatKindFloat};
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1()
{
    return cudaCreateChannelDescHalf();
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2()
{
    return {16, 16, 0, 0, cudaChannelFormatKindFloat};
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4()
{
    return {16, 16, 16, 16, cudaChannelFormatKindFloat};
}
