// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Annotations for a profiler. An estimated Trace gets the ranges. Otherwise each call does what the real one does
// with no profiler: nothing. This is C as well as C++.

#include <stddef.h>
#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_API
#define NVTX_SUCCESS 0
#define NVTX_FAIL 1
#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))
#define NVTX_RESOURCE_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxResourceAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st* nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st* nvtxStringHandle_t;
typedef struct nvtxResourceHandle* nvtxResourceHandle_t;

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;

typedef enum nvtxMessageType_t {
    NVTX_MESSAGE_UNKNOWN,
    NVTX_MESSAGE_TYPE_ASCII,
    NVTX_MESSAGE_TYPE_UNICODE,
    NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;

typedef enum nvtxPayloadType_t {
    NVTX_PAYLOAD_UNKNOWN,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
    NVTX_PAYLOAD_TYPE_INT64,
    NVTX_PAYLOAD_TYPE_DOUBLE,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
    NVTX_PAYLOAD_TYPE_INT32,
    NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef enum nvtxResourceGenericType_t {
    NVTX_RESOURCE_TYPE_UNKNOWN,
    NVTX_RESOURCE_TYPE_GENERIC_POINTER = 0x10001,
    NVTX_RESOURCE_TYPE_GENERIC_HANDLE,
    NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE,
    NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX
} nvtxResourceGenericType_t;

typedef union nvtxMessageValue_t {
    const char* ascii;
    const wchar_t* unicode;
    nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t payloadType, reserved0;
    union payload_t {
        uint64_t ullValue;
        int64_t llValue;
        double dValue;
        uint32_t uiValue;
        int32_t iValue;
        float fValue;
    } payload;
    int32_t messageType;
    nvtxMessageValue_t message;
} nvtxEventAttributes_v2, nvtxEventAttributes_t;

typedef struct nvtxResourceAttributes_v0 {
    uint16_t version, size;
    int32_t identifierType;
    union identifier_t {
        const void* pValue;
        uint64_t ullValue;
    } identifier;
    int32_t messageType;
    nvtxMessageValue_t message;
} nvtxResourceAttributes_v0, nvtxResourceAttributes_t;

#ifdef __cplusplus
extern "C" {
#endif
// Each type is an nvtxMessageType_t.
nvtxStringHandle_t warpdeskEmuRegisterString(int type, const void* message);
nvtxRangeId_t warpdeskEmuStartRange(int type, const void* message);
void warpdeskEmuEndRange(nvtxRangeId_t range);
int warpdeskEmuPushRange(int type, const void* message);
int warpdeskEmuPopRange(void);
#ifdef __cplusplus
}
#endif

// clang-format off
// The forms that end in a narrow and a wide string. Their result may use `type` and `text`.
#define WARPDESK_EMU_NVTX_TEXT(Result, name, result, ...) \
    static inline Result name##A(__VA_ARGS__ char const* text) \
    { const int type = NVTX_MESSAGE_TYPE_ASCII; return result; } \
    static inline Result name##W(__VA_ARGS__ wchar_t const* text) \
    { const int type = NVTX_MESSAGE_TYPE_UNICODE; return result; }
#define WARPDESK_EMU_NVTX_EVENT(Result, name, result) \
    WARPDESK_EMU_NVTX_TEXT(Result, nvtx##name, result, ) \
    static inline Result nvtx##name##Ex(const nvtxEventAttributes_t* event) \
    { const int type = event ? event->messageType : 0; const void* text = event ? event->message.ascii : NULL; \
        return result; } \
    static inline Result nvtxDomain##name##Ex(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) \
    { const int type = event ? event->messageType : 0; const void* text = event ? event->message.ascii : NULL; \
        return result; }

WARPDESK_EMU_NVTX_EVENT(void, Mark, )
WARPDESK_EMU_NVTX_EVENT(nvtxRangeId_t, RangeStart, warpdeskEmuStartRange(type, text))
WARPDESK_EMU_NVTX_EVENT(int, RangePush, warpdeskEmuPushRange(type, text))
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCategory, , uint32_t category, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameOsThread, , uint32_t thread, )
WARPDESK_EMU_NVTX_TEXT(nvtxDomainHandle_t, nvtxDomainCreate, NULL, )
WARPDESK_EMU_NVTX_TEXT(nvtxStringHandle_t, nvtxDomainRegisterString, warpdeskEmuRegisterString(type, text),
    nvtxDomainHandle_t domain, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxDomainNameCategory, , nvtxDomainHandle_t domain, uint32_t category, )
static inline void nvtxInitialize(const void* reserved) { }
static inline void nvtxRangeEnd(nvtxRangeId_t range) { warpdeskEmuEndRange(range); }
static inline int nvtxRangePop(void) { return warpdeskEmuPopRange(); }
static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) { nvtxRangeEnd(range); }
static inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) { return nvtxRangePop(); }
static inline void nvtxDomainDestroy(nvtxDomainHandle_t domain) { }
static inline nvtxResourceHandle_t nvtxDomainResourceCreate(nvtxDomainHandle_t domain,
    nvtxResourceAttributes_t* resource)
{ return NULL; }
static inline void nvtxDomainResourceDestroy(nvtxResourceHandle_t resource) { }
// clang-format on

#define nvtxMark nvtxMarkA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxRangePush nvtxRangePushA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
