#pragma once

#include <QList>
#include <QString>

#include <compare>
#include <optional>

namespace warpdesk {

struct ComputeCapability {
    int major = 0;
    int minor = 0;

    [[nodiscard]] int number() const { return 10 * major + minor; } // 86
    [[nodiscard]] QString toString() const; // "8.6"
    [[nodiscard]] static ComputeCapability parse(const QString& text);

    auto operator<=>(const ComputeCapability&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

// A GPU architecture that nvcc can compile for.
struct Architecture {
    enum class Scope {
        Portable,
        Family, // "f": this and later chips of the same family
        Exact, // "a": this chip only
    };

    ComputeCapability capability;
    Scope scope = Scope::Portable;

    [[nodiscard]] QString toString() const; // "90a"
    // Parses an architecture such as "86", "8.6" or "90a". Throws InputError.
    [[nodiscard]] static Architecture parse(const QString& text);

    auto operator<=>(const Architecture&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

// What the driver cannot tell about a chip, from resources/chips.json.
struct Chip {
    ComputeCapability capability;
    QString generation;
    QString examples;
    std::optional<int> fp32Lanes; // per multiprocessor
    std::optional<int> fp64Lanes;
    std::optional<int> int32Lanes; // for multiply-adds

    static void fields(auto& self, auto&& field)
    {
        field("capability", self.capability);
        field("generation", self.generation);
        field("examples", self.examples);
        field("fp32Lanes", self.fp32Lanes);
        field("fp64Lanes", self.fp64Lanes);
        field("int32Lanes", self.int32Lanes);
    }
};

[[nodiscard]] const QList<Chip>& knownChips();
// Looks a chip up in resources/chips.json. Returns nothing if it is not listed, since a neighbour's numbers would be a
// guess.
[[nodiscard]] std::optional<Chip> findChip(ComputeCapability capability);
// Returns the name of a chip's generation, such as "Hopper", or "unknown".
[[nodiscard]] QString generationName(ComputeCapability capability);

// The oldest compute capability that CUDA 13 supports.
inline constexpr ComputeCapability oldestCurrentCapability{7, 5};
// The card that the emulator behaves as when none is named.
inline constexpr ComputeCapability emulatedCapability{9, 0};

} // namespace warpdesk
