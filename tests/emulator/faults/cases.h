#pragma once

// Each file here runs the case that its argument names. Comments say what EmuChecked and EmuDebug must make of it:
//   CASE finds ID WORDS   the Finding names this line first, and its text has these words
//   CASE also             it names this line too
//   CASE passes           there is no Finding at all

#include <initializer_list>

#define CASE(name) Case(#name, name)

struct Case {
    Case(const char* caseName, void (*caseBody)())
        : name(caseName)
        , body(caseBody)
    {
    }

    const char* name;
    void (*body)();
};

inline int runCase(const char* name, std::initializer_list<Case> cases)
{
    for (const Case& each : cases) {
        if (strcmp(each.name, name) == 0) {
            each.body();
            return cudaDeviceSynchronize() == cudaSuccess ? 0 : 3;
        }
    }
    return 2;
}

template <typename Number = int>
Number* zeros(int count)
{
    Number* numbers = nullptr;
    cudaMalloc(&numbers, count * sizeof(Number));
    cudaMemset(numbers, 0, count * sizeof(Number));
    return numbers;
}

template <typename Number>
Number* filled(int count, Number (*valueAt)(int))
{
    Number* values = new Number[count];
    for (int i = 0; i < count; ++i)
        values[i] = valueAt(i);
    Number* numbers = zeros<Number>(count);
    cudaMemcpy(numbers, values, count * sizeof(Number), cudaMemcpyHostToDevice);
    delete[] values;
    return numbers;
}

inline int* ones(int count)
{
    return filled<int>(count, [](int) { return 1; });
}

template <typename Number>
Number fetch(const Number* number)
{
    Number value;
    cudaMemcpy(&value, number, sizeof value, cudaMemcpyDeviceToHost);
    return value;
}
