// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// NVTX for C++. The values keep what they are given, the ranges are as in C, and the marks do nothing.

#include "nvToolsExt.h"

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

// clang-format off
namespace nvtx3 {
inline namespace v1 {

struct domain {
    struct global { };

    template <typename Domain = global>
    static const domain& get() { static const domain only{}; return only; }
    operator nvtxDomainHandle_t() const { return nullptr; }
};

struct rgb {
    using component_type = uint8_t;
    constexpr rgb(uint8_t r, uint8_t g, uint8_t b) : red(r), green(g), blue(b) { }
    uint8_t red, green, blue;
};

struct argb : rgb {
    constexpr argb(uint8_t a, uint8_t r, uint8_t g, uint8_t b) : rgb(r, g, b), alpha(a) { }
    uint8_t alpha;
};

class color {
public:
    using value_type = uint32_t;
    constexpr explicit color(uint32_t value) : m_value(value) { }
    constexpr color(argb parts) : m_value(uint32_t(parts.alpha) << 24 | parts.red << 16 | parts.green << 8 |
        parts.blue) { }
    constexpr color(rgb parts) : color(argb(255, parts.red, parts.green, parts.blue)) { }
    constexpr uint32_t get_value() const { return m_value; }
    constexpr nvtxColorType_t get_type() const { return NVTX_COLOR_ARGB; }

private:
    uint32_t m_value;
};

class category {
public:
    using id_type = uint32_t;
    constexpr explicit category(uint32_t id) : m_id(id) { }
    constexpr uint32_t get_id() const { return m_id; }

private:
    uint32_t m_id;
};

template <typename Domain = domain::global>
struct named_category_in : category {
    template <typename Character>
    named_category_in(uint32_t id, const Character*) : category(id) { }
    template <typename Named>
    static const named_category_in& get() { static const named_category_in only(Named::id, Named::name); return only; }
};

template <typename Domain = domain::global>
struct registered_string_in {
    explicit registered_string_in(const char* text) : m_handle(nvtxDomainRegisterStringA(nullptr, text)) { }
    explicit registered_string_in(const wchar_t* text) : m_handle(nvtxDomainRegisterStringW(nullptr, text)) { }
    template <typename Character>
    explicit registered_string_in(const std::basic_string<Character>& text) : registered_string_in(text.c_str()) { }
    template <typename Text>
    static const registered_string_in& get() { static const registered_string_in only(Text::message); return only; }
    nvtxStringHandle_t get_handle() const { return m_handle; }

private:
    nvtxStringHandle_t m_handle;
};

class message {
public:
    using value_type = nvtxMessageValue_t;
    constexpr message(nvtxMessageType_t type, value_type value) : m_type(type), m_value(value) { }
    constexpr message(const char* text) : message(NVTX_MESSAGE_TYPE_ASCII, {.ascii = text}) { }
    constexpr message(const wchar_t* text) : message(NVTX_MESSAGE_TYPE_UNICODE, {.unicode = text}) { }
    constexpr message(nvtxStringHandle_t text) : message(NVTX_MESSAGE_TYPE_REGISTERED, {.registered = text}) { }
    template <typename Character>
    message(const std::basic_string<Character>& text) : message(text.c_str()) { }
    template <typename Domain>
    message(const registered_string_in<Domain>& text) : message(text.get_handle()) { }
    constexpr value_type get_value() const { return m_value; }
    constexpr nvtxMessageType_t get_type() const { return m_type; }

private:
    nvtxMessageType_t m_type;
    value_type m_value;
};

class payload {
public:
    using value_type = nvtxEventAttributes_t::payload_t;
    constexpr payload(nvtxPayloadType_t type, value_type value) : m_type(type), m_value(value) { }
    constexpr explicit payload(uint64_t value) : payload(NVTX_PAYLOAD_TYPE_UNSIGNED_INT64, {.ullValue = value}) { }
    constexpr explicit payload(int64_t value) : payload(NVTX_PAYLOAD_TYPE_INT64, {.llValue = value}) { }
    constexpr explicit payload(double value) : payload(NVTX_PAYLOAD_TYPE_DOUBLE, {.dValue = value}) { }
    constexpr explicit payload(uint32_t value) : payload(NVTX_PAYLOAD_TYPE_UNSIGNED_INT32, {.uiValue = value}) { }
    constexpr explicit payload(int32_t value) : payload(NVTX_PAYLOAD_TYPE_INT32, {.iValue = value}) { }
    constexpr explicit payload(float value) : payload(NVTX_PAYLOAD_TYPE_FLOAT, {.fValue = value}) { }
    constexpr value_type get_value() const { return m_value; }
    constexpr nvtxPayloadType_t get_type() const { return m_type; }

private:
    nvtxPayloadType_t m_type;
    value_type m_value;
};

class event_attributes {
public:
    using value_type = nvtxEventAttributes_t;
    constexpr event_attributes() = default;
    // Of two parts of one kind, the first counts.
    template <typename First, typename... Rest>
    constexpr explicit event_attributes(const First& first, const Rest&... rest) : event_attributes(rest...)
    { set(first); }
    constexpr const value_type* get() const { return &m_event; }

private:
    constexpr void set(const category& part) { m_event.category = part.get_id(); }
    constexpr void set(const color& part) { m_event.colorType = part.get_type(); m_event.color = part.get_value(); }
    constexpr void set(const payload& part) { m_event.payloadType = part.get_type(); m_event.payload =
        part.get_value(); }
    constexpr void set(const message& part) { m_event.messageType = part.get_type(); m_event.message =
        part.get_value(); }

    value_type m_event{NVTX_VERSION, NVTX_EVENT_ATTRIB_STRUCT_SIZE};
};

class range_handle {
public:
    using value_type = nvtxRangeId_t;
    constexpr range_handle(std::nullptr_t = nullptr) { }
    constexpr explicit range_handle(value_type id) : m_id(id) { }
    constexpr explicit operator bool() const { return m_id != 0; }
    constexpr value_type get_value() const { return m_id; }
    friend constexpr bool operator==(range_handle a, range_handle b) { return a.m_id == b.m_id; }
    friend constexpr bool operator!=(range_handle a, range_handle b) { return a.m_id != b.m_id; }

private:
    value_type m_id = 0;
};

template <typename Domain = domain::global, typename... Parts>
void mark_in(const Parts&... parts) { static_cast<void>(event_attributes(parts...)); }
template <typename... Parts>
void mark(const Parts&... parts) { mark_in(parts...); }
template <typename Domain = domain::global, typename... Parts>
range_handle start_range_in(const Parts&... parts)
{ return range_handle(nvtxRangeStartEx(event_attributes(parts...).get())); }
template <typename... Parts>
range_handle start_range(const Parts&... parts) { return start_range_in(parts...); }
template <typename Domain = domain::global>
void end_range_in(range_handle range) { nvtxRangeEnd(range.get_value()); }
inline void end_range(range_handle range) { end_range_in(range); }

template <typename Domain = domain::global>
struct [[maybe_unused]] scoped_range_in {
    template <typename... Parts>
    explicit scoped_range_in(const Parts&... parts) { nvtxRangePushEx(event_attributes(parts...).get()); }
    scoped_range_in() : scoped_range_in(event_attributes()) { }
    ~scoped_range_in() { nvtxRangePop(); }
    scoped_range_in(const scoped_range_in&) = delete;
};

template <typename Domain = domain::global>
struct [[maybe_unused]] unique_range_in {
    template <typename... Parts>
    explicit unique_range_in(const Parts&... parts) : m_range(start_range(parts...)) { }
    unique_range_in() : m_range(start_range()) { }
    ~unique_range_in() { end_range(m_range); }
    unique_range_in(unique_range_in&& other) noexcept { std::swap(m_range, other.m_range); }
    unique_range_in& operator=(unique_range_in&& other) noexcept
    { unique_range_in taken(std::move(other)); std::swap(m_range, taken.m_range); return *this; }

private:
    range_handle m_range;
};

using named_category = named_category_in<>;
using registered_string = registered_string_in<>;
using scoped_range = scoped_range_in<>;
using unique_range = unique_range_in<>;

} // namespace v1
} // namespace nvtx3
// clang-format on

#define NVTX3_FUNC_RANGE() const ::nvtx3::scoped_range nvtx3_range__(__func__)
#define NVTX3_FUNC_RANGE_IN(Domain) NVTX3_FUNC_RANGE()
#define NVTX3_FUNC_RANGE_IF(condition)                            \
    const ::std::unique_ptr<::nvtx3::scoped_range> nvtx3_range__( \
        (condition) ? new ::nvtx3::scoped_range(__func__) : nullptr)
#define NVTX3_FUNC_RANGE_IF_IN(Domain, condition) NVTX3_FUNC_RANGE_IF(condition)
#define NVTX3_V1_FUNC_RANGE NVTX3_FUNC_RANGE
#define NVTX3_V1_FUNC_RANGE_IN NVTX3_FUNC_RANGE_IN
#define NVTX3_V1_FUNC_RANGE_IF NVTX3_FUNC_RANGE_IF
#define NVTX3_V1_FUNC_RANGE_IF_IN NVTX3_FUNC_RANGE_IF_IN
