// SPDX-License-Identifier: MIT
#include "driver/two_passes.h"

#include "driver/cccl.h"
#include "driver/declarations.h"
#include "driver/platform.h"
#include "driver/refusals.h"

#include <unordered_set>

namespace emucc {
namespace {

using Kind = Declaration::Kind;

bool isQualifier(const Token& token)
{
    return token.isAnyOf({"__host__", "__device__", "__constant__", "__managed__", "inline", "static"});
}

std::string wordsOf(const Source& source, Range range)
{
    std::string words;
    for (std::size_t i = range.begin; i < range.end; ++i) {
        if (source[i].is("__launch_bounds__"))
            i = source.after(i + 1) - 1;
        else if (!isQualifier(source[i]))
            words.append(source[i].text) += ' ';
    }
    return words;
}

// The same for a declaration's two forms.
std::string identityOf(const Source& source, const Declaration& declaration)
{
    if (declaration.kind == Kind::Other && !source[declaration.whole.begin].is("template"))
        if (const auto names = declaredNames(source, declaration.whole); !names.empty())
            return std::string(source[names.front()].text);
    return wordsOf(source, declaration.head());
}

class Merger {
public:
    Merger(const Source& host, const Source& device)
        : m_host(host)
        , m_device(device)
    {
    }

    void mergeScopes(Range hostScope, Range deviceScope)
    {
        // CCCL is taken from the host's pass alone, since the device's is full of PTX.
        std::vector<Declaration> onDevice = declarationsIn(m_device, deviceScope);
        onDevice.erase(std::remove_if(onDevice.begin(), onDevice.end(),
                           [&](const Declaration& each) { return isInCccl(m_device.fileOf(each.whole.begin).path); }),
            onDevice.end());
        std::unordered_multiset<std::string> stillToCome;
        for (const Declaration& declaration : onDevice)
            stillToCome.insert(identityOf(m_device, declaration));

        auto next = onDevice.begin();
        for (const Declaration& onHost : declarationsIn(m_host, hostScope)) {
            if (isInCccl(m_host.fileOf(onHost.whole.begin).path)) {
                write(m_host, onHost.whole);
                continue;
            }
            const std::string wanted = identityOf(m_host, onHost);
            if (m_host[onHost.whole.begin].isDirective()
                && (next == onDevice.end() || identityOf(m_device, *next) != wanted)) {
                write(m_host, onHost.whole);
                continue;
            }
            bool matched = false;
            for (; !matched && stillToCome.find(wanted) != stillToCome.end(); ++next) {
                const std::string identity = identityOf(m_device, *next);
                stillToCome.erase(stillToCome.find(identity));
                matched = identity == wanted;
                if (matched)
                    merge(onHost, *next);
                else
                    write(m_device, next->whole);
            }
            if (!matched)
                write(m_host, onHost.whole);
        }
        for (; next != onDevice.end(); ++next)
            write(m_device, next->whole);
    }

    [[nodiscard]] std::string text() const { return m_text + '\n'; }

private:
    void merge(const Declaration& onHost, const Declaration& onDevice)
    {
        const bool differs = wordsOf(m_host, onHost.whole) != wordsOf(m_device, onDevice.whole);
        if (differs && onHost.isScope() && onDevice.isScope()) {
            write(m_device, {onDevice.whole.begin, onDevice.open + 1});
            mergeScopes(inside(m_host, onHost.open), inside(m_device, onDevice.open));
            write(m_device, {m_device[onDevice.open].partner, onDevice.whole.end});
        } else if (differs && onHost.kind == Kind::Function && onDevice.kind == Kind::Function) {
            mergeFunctions(onHost, onDevice);
        } else if (!differs || m_device.has(onDevice.whole, {"__device__", "__constant__", "static_assert"})) {
            write(m_device, onDevice.whole); // which may have more qualifiers
        } else {
            throw refusalAt(m_host, onHost.whole.begin, "a type or constant that changes with __CUDA_ARCH__");
        }
    }

    void mergeFunctions(const Declaration& onHost, const Declaration& onDevice)
    {
        const bool runsOnDevice = m_device.has(onDevice.head(), {"__global__", "__device__", "constexpr"});
        const bool runsOnHost
            = m_host.has(onHost.head(), {"__host__"}) || !m_host.has(onHost.head(), {"__global__", "__device__"});
        if (!runsOnDevice) {
            mergeLambdas(onHost, onDevice);
        } else if (!runsOnHost) {
            write(m_device, onDevice.whole);
        } else {
            write(m_device, onDevice.head());
            writeBothBodies(onHost.open, onDevice.open);
        }
    }

    // The function is the host's, but for the bodies of its __device__ lambdas.
    void mergeLambdas(const Declaration& onHost, const Declaration& onDevice)
    {
        const std::vector<Range> hostLambdas = deviceCodeOf(m_host, onHost);
        const std::vector<Range> deviceLambdas = deviceCodeOf(m_device, onDevice);
        if (hostLambdas.size() != deviceLambdas.size())
            throw refusalAt(
                m_host, onHost.whole.begin, "a __device__ lambda that is there only with or without __CUDA_ARCH__");
        std::size_t written = onHost.whole.begin;
        for (std::size_t i = 0; i < hostLambdas.size(); ++i) {
            if (wordsOf(m_host, hostLambdas[i]) == wordsOf(m_device, deviceLambdas[i]))
                continue;
            const std::size_t hostOpen = m_host[hostLambdas[i].end - 1].partner;
            const std::size_t deviceOpen = m_device[deviceLambdas[i].end - 1].partner;
            write(m_host, {written, hostOpen});
            if (m_host.has({hostLambdas[i].begin - 1, hostOpen}, {"__host__"}))
                writeBothBodies(hostOpen, deviceOpen);
            else
                write(m_device, {deviceOpen, deviceLambdas[i].end});
            written = hostLambdas[i].end;
        }
        write(m_host, {written, onHost.whole.end});
    }

    void writeBothBodies(std::size_t hostOpen, std::size_t deviceOpen)
    {
        m_text += " { if (::warpdesk_emu::runsDeviceCode()) ";
        write(m_device, {deviceOpen, m_device.after(deviceOpen)});
        m_text += " else __host__ "; // this half may hold what device code may not
        write(m_host, {hostOpen, m_host.after(hostOpen)});
        m_text += " }";
    }

    // With line markers of its own, since the two passes' do not nest together.
    void write(const Source& source, Range range)
    {
        for (std::size_t i = range.begin; i < range.end; ++i) {
            const Token& token = source[i];
            const std::size_t lineStart = token.leading.rfind('\n');
            if (lineStart != std::string_view::npos || i == range.begin)
                m_text.append("\n# " + std::to_string(token.line) + ' ')
                    .append(source.fileOf(i).quoted)
                    .append(source.fileOf(i).isSystem ? " 3\n" : "\n");
            m_text.append(token.leading.substr(lineStart + 1)).append(token.text);
        }
    }

    const Source& m_host;
    const Source& m_device;
    std::string m_text;
};

} // namespace

bool mentionsCudaArch(const Source& source)
{
    const std::string ownHeaders = installedFolder(Installed::Headers).string();
    return std::any_of(source.files().begin(), source.files().end(), [&](const SourceFile& file) {
        if (startsWith(file.path, ownHeaders) || isInCccl(file.path))
            return false;
        const std::string text = readFile(file.path);
        const auto has = [&](const char* name) { return text.find(name) != std::string::npos; };
        return has("__CUDA_ARCH__") || has("NV_IF_") || has("NV_DISPATCH_TARGET") || has("NV_TARGET_MINIMUM_SM");
    });
}

std::string mergePasses(const Source& host, const Source& device)
{
    if (!host.bracketsMatch() || !device.bracketsMatch())
        return (host.bracketsMatch() ? device : host).edited();
    Merger merger(host, device);
    merger.mergeScopes(host.all(), device.all());
    return merger.text();
}

} // namespace emucc
