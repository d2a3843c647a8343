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

} // namespace bench
