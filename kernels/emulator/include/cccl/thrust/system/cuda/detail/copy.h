// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Copies within the device, and between it and the host.

#include <emu/thrust_launch.h>
#include <thrust/system/cuda/detail/cross_system.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {
namespace emu {

template <typename Input, typename Output>
inline constexpr bool copiesAsBytes = false;
template <typename Value>
inline constexpr bool copiesAsBytes<Value*, Value*> = std::is_trivially_copyable_v<Value>;
template <typename Value>
inline constexpr bool copiesAsBytes<const Value*, Value*> = std::is_trivially_copyable_v<Value>;

// Room for values that are not in one piece, or change type, on their way between the host and the device.
template <typename Value>
struct Staging {
    explicit Staging(size_t count)
        : bytes(count * sizeof(Value))
    {
        throw_on_error(cudaMalloc(reinterpret_cast<void**>(&onDevice), bytes), "copy failed");
        onHost = static_cast<Value*>(::operator new (bytes, std::align_val_t{alignof(Value)}));
    }
    Staging(const Staging&) = delete;
    ~Staging()
    {
        ::operator delete (onHost, std::align_val_t{alignof(Value)});
        cudaFree(onDevice);
    }

    size_t bytes;
    Value* onHost = nullptr;
    Value* onDevice = nullptr;
};

template <typename Derived, typename Input, typename Output>
void copyWithin(execution_policy<Derived>& policy, Input in, Index count, Output out)
{
    if constexpr (copiesAsBytes<Input, Output>) {
        if (warpdesk_emu::isOnDevice) {
            __builtin_memmove(out, in, count * sizeof *in);
            return;
        }
        throw_on_error(cudaMemcpyAsync(out, in, count * sizeof *in, cudaMemcpyDeviceToDevice, cuda_cub::stream(policy)),
            "copy within the device failed");
        emu::finish(policy);
    } else {
        emu::forEachIndex(policy, count, [in, out](Index i) mutable { out[i] = thrust::raw_reference_cast(in[i]); });
    }
}

template <typename Host, typename Device, typename Input, typename Output>
Output copyAcross(
    cpp::execution_policy<Host>&, execution_policy<Device>& device, Input first, Index count, Output result)
{
    if constexpr (copiesAsBytes<decltype(emu::plain(first)), decltype(emu::plain(result))>) {
        emu::copyAndWait(emu::plain(result), emu::plain(first), count * sizeof(ValueOf<Input>), cudaMemcpyHostToDevice,
            cuda_cub::stream(device));
    } else {
        const Staging<ValueOf<Input>> staging(count);
        for (Index i = 0; i < count; ++i, (void)++first)
            emu::construct(staging.onHost + i, *first);
        emu::copyAndWait(
            staging.onDevice, staging.onHost, staging.bytes, cudaMemcpyHostToDevice, cuda_cub::stream(device));
        emu::copyWithin(device, staging.onDevice, count, emu::plain(result));
    }
    return result + count;
}

template <typename Device, typename Host, typename Input, typename Output>
Output copyAcross(
    execution_policy<Device>& device, cpp::execution_policy<Host>&, Input first, Index count, Output result)
{
    using Value = ValueOf<Input>;
    const auto in = emu::plain(first);
    if constexpr (copiesAsBytes<decltype(emu::plain(first)), decltype(emu::plain(result))>) {
        emu::copyAndWait(
            emu::plain(result), in, count * sizeof(Value), cudaMemcpyDeviceToHost, cuda_cub::stream(device));
        return result + count;
    } else {
        const Staging<Value> staging(count);
        const Value* values = staging.onDevice;
        if constexpr (copiesAsBytes<decltype(emu::plain(first)), Value*>)
            values = in;
        else
            emu::forEachIndex(device, count, [in = in, out = staging.onDevice](Index i) mutable {
                emu::construct(out + i, thrust::raw_reference_cast(in[i]));
            });
        emu::copyAndWait(staging.onHost, values, staging.bytes, cudaMemcpyDeviceToHost, cuda_cub::stream(device));
        for (Index i = 0; i < count; ++i, (void)++result)
            *result = staging.onHost[i];
        return result;
    }
}

} // namespace emu

template <typename Derived, typename Input, typename Size, typename Output>
Output copy_n(execution_policy<Derived>& policy, Input first, Size count, Output result)
{
    if (count > 0)
        emu::copyWithin(policy, emu::plain(first), count, emu::plain(result));
    return result + count;
}

template <typename Derived, typename Input, typename Output>
Output copy(execution_policy<Derived>& policy, Input first, Input last, Output result)
{
    return cuda_cub::copy_n(policy, first, last - first, result);
}

template <typename From, typename To, typename Input, typename Size, typename Output>
Output copy_n(cross_system<From, To> systems, Input first, Size count, Output result)
{
    if (count <= 0)
        return result;
    return emu::copyAcross(derived_cast(systems.sys1), derived_cast(systems.sys2), first, count, result);
}

template <typename From, typename To, typename Input, typename Output>
Output copy(cross_system<From, To> systems, Input first, Input last, Output result)
{
    return cuda_cub::copy_n(systems, first, ::cuda::std::distance(first, last), result);
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
