// SPDX-License-Identifier: MIT
#pragma once

#include "driver/function_body.h"
#include "driver/options.h"
#include "driver/outline.h"

namespace emucc {

struct RuleContext {
    const Source& source;
    const Outline& outline;
    const Options& options;
    bool hasTwoPasses = false; // so a function may be __device__ for one pass alone
    bool hasOtherStd = false; // `std` may mean cuda::std
};

// nvcc's rules for one function. Each message begins as nvcc's does, so that Warpdesk explains both alike.
class BodyRules {
public:
    BodyRules(const RuleContext& context, const Function& function);

    // What nvcc rejects as it reads a function, whether or not that is used. Throws SourceError.
    void checkAsRead() const;
    // What it rejects only in a function that it compiles. Returns the warnings. Throws SourceError.
    [[nodiscard]] std::string checkAsCompiled() const;
    // The functions that it is certain to call or launch, as indices into Outline::functions().
    [[nodiscard]] std::vector<std::size_t> callees() const;

private:
    [[nodiscard]] bool runsOnDeviceOnly() const;
    [[nodiscard]] bool isUnqualified(std::size_t index) const;
    [[nodiscard]] bool isLibraryName(std::size_t index) const;
    [[nodiscard]] bool isInStd(std::size_t index) const;
    [[nodiscard]] std::size_t afterArguments(std::size_t name) const;
    [[nodiscard]] const Entity* calleeAt(std::size_t index) const;
    [[nodiscard]] const Variable* variableAt(std::size_t index) const;
    [[nodiscard]] std::string fromHere() const;

    void checkArchitecture(std::size_t index) const;
    void checkArrayBounds() const;
    void checkOwnCall(std::size_t index) const;
    void checkDeviceRuntime(std::size_t index) const;
    void checkLibraryOnDevice(std::size_t index) const;
    void checkConstexprCall(std::size_t index, const std::string& name, const std::string& cure) const;
    void checkCudaOnHost(std::size_t index) const;
    void checkHostVariable(std::size_t index, const Variable& variable) const;
    [[nodiscard]] std::string checkConstantWrite(std::size_t index, const Variable& variable) const;

    const RuleContext& m_context;
    const Source& m_source;
    const Function& m_function;
    FunctionBody m_body;
};

} // namespace emucc
