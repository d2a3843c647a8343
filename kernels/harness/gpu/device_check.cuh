// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"
#include "harness/gpu/handles.cuh"

namespace bench {

// For an answer that stays on the GPU. It is fetched into `staging` to be compared.
template <typename T>
class DeviceCheck final : public HostCheck<T> {
public:
    DeviceCheck(DeviceArray<T>& actual, HostArray<T>& staging, const HostArray<T>& expected, Tolerance tolerance = {})
        : HostCheck<T>(staging, expected, tolerance)
        , m_actual(actual)
        , m_staging(staging)
    {
    }

    void poison() override { m_actual.fillBytes(poisonByte); }

    [[nodiscard]] std::optional<Mismatch> compare() override
    {
        m_actual.download(m_staging);
        return HostCheck<T>::compare();
    }

private:
    DeviceArray<T>& m_actual;
    HostArray<T>& m_staging;
};

// For work that does its own copies. Its buffers on the GPU are poisoned too, so that a forgotten upload or launch
// cannot pass on what an earlier step left there.
template <typename T>
class RoundTripCheck final : public HostCheck<T> {
public:
    RoundTripCheck(std::vector<DeviceArray<T>*> buffers, HostArray<T>& actual, const HostArray<T>& expected,
        Tolerance tolerance = {})
        : HostCheck<T>(actual, expected, tolerance)
        , m_buffers(std::move(buffers))
    {
    }

    void poison() override
    {
        HostCheck<T>::poison();
        for (DeviceArray<T>* buffer : m_buffers)
            buffer->fillBytes(poisonByte);
    }

private:
    std::vector<DeviceArray<T>*> m_buffers;
};

} // namespace bench
