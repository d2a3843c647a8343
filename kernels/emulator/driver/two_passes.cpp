// SPDX-License-Identifier: MIT
#include "driver/two_passes.h"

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

std::string deviceWordsOf(const Source& source, const Declaration& function)
{
    std::string words;
    for (const Range code : deviceCodeOf(source, function))
        words += wordsOf(source, code);
    return words;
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
        const std::vector<Declaration> onDevice = declarationsIn(m_device, deviceScope);
        std::unordered_multiset<std::string> stillToCome;
        for (const Declaration& declaration : onDevice)
            stillToCome.insert(identityOf(m_device, declaration));

        auto next = onDevice.begin();
        for (const Declaration& onHost : declarationsIn(m_host, hostScope)) {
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
        if (next != onDevice.end())
            write(m_device, {next->whole.begin, deviceScope.end});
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
        if (!runsOnDevice && deviceWordsOf(m_host, onHost) != deviceWordsOf(m_device, onDevice))
            throw refusalAt(m_host, onHost.whole.begin, "__CUDA_ARCH__ in a lambda within a host function");
        if (!runsOnDevice) {
            write(m_host, onHost.whole);
        } else if (!runsOnHost) {
            write(m_device, onDevice.whole);
        } else {
            write(m_device, onDevice.head());
            m_text += " { if (::warpdesk_emu::runsDeviceCode()) ";
            write(m_device, {onDevice.open, onDevice.whole.end});
            m_text += " else __host__ "; // this half may hold what device code may not
            write(m_host, {onHost.open, onHost.whole.end});
            m_text += " }";
        }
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
        return !startsWith(file.path, ownHeaders) && readFile(file.path).find("__CUDA_ARCH__") != std::string::npos;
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
