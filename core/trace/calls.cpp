#include "core/trace/calls.h"

#include <QMap>
#include <QRegularExpression>

#include <array>

namespace warpdesk {

QString plainCallName(const QString& cuptiName)
{
    static const QRegularExpression suffixes(R"((_v\d+|_ptds|_ptsz)+\z)");
    return QString(cuptiName).remove(suffixes);
}

CallRole roleOfCall(const QString& name)
{
    using enum CallRole;
    const auto calls = [](const QString& pattern, CallRole role) {
        return std::pair(QRegularExpression(QRegularExpression::anchoredPattern("cu(da)?(" + pattern + ')')), role);
    };
    static const std::array roles{
        calls("Init|(Library|Module)Load.*|CtxCreate|CtxDestroy|DevicePrimaryCtx(Retain|Reset)|DeviceReset|ThreadExit",
            StartUp),
        calls("Launch(Cooperative)?Kernel.*", Launch), calls("GraphLaunch", GraphLaunch),
        calls("Memcpy.*Async|MemPrefetch.*", AsyncCopy), calls("Memcpy.*", Copy), calls("Memset.*", Memset),
        calls("(Malloc|MemAlloc|(Mem)?Free).*Async", Other), // a pool makes these quick
        calls("Malloc.*|MemAlloc.*|(Mem)?Host(Alloc|Register)", Allocate),
        calls("(Mem)?Free.*|(Mem)?HostUnregister", Free), calls(".*Synchronize", Wait),
        calls("EventElapsedTime", ReadTimer), calls("GetError(String|Name)|(Get|PeekAt)LastError", ReadError)};
    if (name == createContextName || name == loadKernelName || name == compilePtxName)
        return StartUp;
    for (const auto& [pattern, role] : roles)
        if (pattern.match(name).hasMatch())
            return role;
    return Other;
}

bool isFailure(int error)
{
    constexpr int runtimeUnloading = 4;
    constexpr int notReady = 600;
    constexpr int peerAccessAlreadyEnabled = 704;
    return error != 0 && error != runtimeUnloading && error != notReady && error != peerAccessAlreadyEnabled;
}

bool isKernelFault(int error)
{
    return error == 700 || error == 702 || error == 710 || (error >= 714 && error <= 719);
}

bool isBadLaunchShape(int error)
{
    return error == 1 || error == 9 || error == 701;
}

QString errorLabel(int error)
{
    static const QMap<int, const char*> names{{1, "InvalidValue"}, {2, "MemoryAllocation"}, {3, "InitializationError"},
        {9, "InvalidConfiguration"}, {12, "InvalidPitchValue"}, {13, "InvalidSymbol"}, {17, "InvalidDevicePointer"},
        {21, "InvalidMemcpyDirection"}, {35, "InsufficientDriver"}, {46, "DevicesUnavailable"},
        {98, "InvalidDeviceFunction"}, {100, "NoDevice"}, {101, "InvalidDevice"}, {201, "DeviceUninitialized"},
        {209, "NoKernelImageForDevice"}, {218, "InvalidPtx"}, {222, "UnsupportedPtxVersion"},
        {400, "InvalidResourceHandle"}, {500, "SymbolNotFound"}, {600, "NotReady"}, {700, "IllegalAddress"},
        {701, "LaunchOutOfResources"}, {702, "LaunchTimeout"}, {709, "ContextIsDestroyed"}, {710, "Assert"},
        {714, "HardwareStackError"}, {715, "IllegalInstruction"}, {716, "MisalignedAddress"},
        {717, "InvalidAddressSpace"}, {719, "LaunchFailure"}, {720, "CooperativeLaunchTooLarge"}, {801, "NotSupported"},
        {900, "StreamCaptureUnsupported"}, {901, "StreamCaptureInvalidated"}, {999, "Unknown"}};
    return QString("cudaError%1 (%2)").arg(names.value(error, "")).arg(error);
}

} // namespace warpdesk
