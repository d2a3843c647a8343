#pragma once

#include "core/base/json.h"

// The numbers from which the emulator estimates a graphics card's times. docs/formats.md says what each one means.
namespace warpdesk {

inline constexpr json::Format cardFormat{"warpdesk-card", 1};
inline constexpr const char* cardVariableName = "WARPDESK_EMU_CARD";

// What a Card's numbers rest on.
enum class CardBasis { Measured, DataSheet };
constexpr auto namesOf(CardBasis /*tag*/)
{
    return enumNames<CardBasis>({{CardBasis::Measured, "measured"}, {CardBasis::DataSheet, "data-sheet"}});
}

struct Card {
    QString id; // such as "h100"
    QString name; // the user's text, if the Card came from a file
    CardBasis basis = CardBasis::DataSheet;

    int architecture = 0; // such as 86
    int multiprocessors = 0;
    double clockHertz = 0;
    qint64 memoryBytes = 0;
    qint64 l2Bytes = 0;
    qint64 l1Bytes = 0;
    double memoryBytesPerSecond = 0;
    double l2BytesPerSecond = 0;
    int l1BytesPerCycle = 0;
    double memoryLatencyCycles = 0;
    double l2LatencyCycles = 0;
    double l1LatencyCycles = 0;
    double sharedLatencyCycles = 0;
    double doubleLatencyCycles = 0;
    int floatLanes = 0;
    int integerLanes = 0;
    int doubleLanes = 0;
    int specialLanes = 0;
    double tensorOperationsPerSecond = 0; // 0 for a card with no tensor cores
    double contendedAtomicSeconds = 0;
    double atomicSectorsPerSecond = 0;
    double emptyKernelSeconds = 0;
    double launchCallSeconds = 0;
    double blockStartSeconds = 0;
    double copySeconds = 0;
    double pinnedBytesPerSecond = 0;
    double pageableBytesPerSecond = 0;
    double managedBytesPerSecond = 0;

    bool operator==(const Card&) const = default;

    // Calls `number` with each number's name, its member, and the least and the most that a file may give it. The
    // bounds are far outside any real card's, but catch a wrong unit, such as gigahertz for hertz.
    static void numbers(auto& self, auto&& number)
    {
        number("architecture", self.architecture, 50, 999);
        number("multiprocessors", self.multiprocessors, 1, 4096);
        number("clockHertz", self.clockHertz, 1e7, 2e10);
        number("memoryBytes", self.memoryBytes, 1e8, 1e14);
        number("l2Bytes", self.l2Bytes, 65536, 4e9);
        number("l1Bytes", self.l1Bytes, 16384, 1.6e7);
        number("memoryBytesPerSecond", self.memoryBytesPerSecond, 1e8, 1e15);
        number("l2BytesPerSecond", self.l2BytesPerSecond, 1e8, 1e15);
        number("l1BytesPerCycle", self.l1BytesPerCycle, 16, 1024);
        number("memoryLatencyCycles", self.memoryLatencyCycles, 1, 1e5);
        number("l2LatencyCycles", self.l2LatencyCycles, 1, 1e5);
        number("l1LatencyCycles", self.l1LatencyCycles, 1, 1e5);
        number("sharedLatencyCycles", self.sharedLatencyCycles, 1, 1e5);
        number("doubleLatencyCycles", self.doubleLatencyCycles, 1, 1e5);
        number("floatLanes", self.floatLanes, 1, 4096);
        number("integerLanes", self.integerLanes, 1, 4096);
        number("doubleLanes", self.doubleLanes, 1, 4096);
        number("specialLanes", self.specialLanes, 1, 4096);
        number("tensorOperationsPerSecond", self.tensorOperationsPerSecond, 1e9, 1e18);
        number("contendedAtomicSeconds", self.contendedAtomicSeconds, 1e-12, 1e-5);
        number("atomicSectorsPerSecond", self.atomicSectorsPerSecond, 1e6, 1e14);
        number("emptyKernelSeconds", self.emptyKernelSeconds, 1e-8, 1e-2);
        number("launchCallSeconds", self.launchCallSeconds, 1e-8, 1e-2);
        number("blockStartSeconds", self.blockStartSeconds, 1e-12, 1e-5);
        number("copySeconds", self.copySeconds, 1e-8, 1e-2);
        number("pinnedBytesPerSecond", self.pinnedBytesPerSecond, 1e7, 1e14);
        number("pageableBytesPerSecond", self.pageableBytesPerSecond, 1e7, 1e14);
        number("managedBytesPerSecond", self.managedBytesPerSecond, 1e7, 1e14);
    }

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("name", self.name);
        field("basis", self.basis);
        numbers(self, [&field](const char* key, auto& value, double /*least*/, double /*most*/) { field(key, value); });
    }

    // A Card is checked wherever it is read: in its own file, in a request, or in a stored document.
    [[nodiscard]] static Card fromJson(const QJsonValue& value);
};

// The cards in resources/cards/, with the measured ones first.
[[nodiscard]] const QList<Card>& shippedCards();
[[nodiscard]] const Card& defaultCard();

// A shipped card, by its id or name in any letter case, or else a card's file. Like parseCard, it throws InputError.
[[nodiscard]] Card loadCard(const QString& nameOrFile);
[[nodiscard]] Card parseCard(const QByteArray& text);
[[nodiscard]] QByteArray cardAsFile(const Card& card);

// The text of WARPDESK_EMU_CARD, which kernels/emulator/estimates/card.cpp reads.
[[nodiscard]] QString cardVariable(const Card& card);

} // namespace warpdesk
