#pragma once

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(...) expectTrue((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK(...) EXPECT((__VA_ARGS__) == cudaSuccess)

constexpr unsigned wholeWarp = 0xffffffff;

inline void expectTrue(bool holds, const char* claim, const char* file, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: false: %s\n", file, line, claim);
    exit(1);
}

inline void finishKernels()
{
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
}

// Numbers in device memory, which start as zeros or as valueAt(index).
template <typename Number>
class DeviceArray {
public:
    explicit DeviceArray(int count)
        : m_count(count)
    {
        CHECK(cudaMalloc(&m_data, bytes()));
        CHECK(cudaMemset(m_data, 0, bytes()));
        // Non-blocking streams do not wait for the memset.
        finishKernels();
    }

    template <typename ValueAt>
    DeviceArray(int count, ValueAt valueAt)
        : DeviceArray(count)
    {
        Number* values = new Number[count];
        for (int i = 0; i < count; ++i)
            values[i] = valueAt(i);
        CHECK(cudaMemcpy(m_data, values, bytes(), cudaMemcpyHostToDevice));
        finishKernels();
        delete[] values;
    }

    DeviceArray(const DeviceArray&) = delete;
    ~DeviceArray() { cudaFree(m_data); }

    Number* data() const { return m_data; }
    operator Number*() const { return m_data; }

    // Compares every element with the CPU's, and prints a line.
    template <typename ValueAt>
    void expect(const char* name, ValueAt valueAt) const
    {
        finishKernels();
        Number* values = new Number[m_count];
        CHECK(cudaMemcpy(values, m_data, bytes(), cudaMemcpyDeviceToHost));
        double sum = 0;
        for (int i = 0; i < m_count; ++i) {
            const Number wanted = static_cast<Number>(valueAt(i));
            if (values[i] != wanted) {
                fprintf(stderr, "%s[%d] is %.17g, not %.17g\n", name, i, double(values[i]), double(wanted));
                exit(1);
            }
            sum += values[i];
        }
        printf("%s: %d checked, sum %.15g\n", name, m_count, sum);
        delete[] values;
    }

    void expectAll(const char* name, Number value) const
    {
        expect(name, [=](int) { return value; });
    }

private:
    size_t bytes() const { return m_count * sizeof(Number); }

    Number* m_data = nullptr;
    int m_count;
};
