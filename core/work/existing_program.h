#pragma once

#include <QStringList>

namespace warpdesk {

// A program that Warpdesk does not build, such as ./a.out, train.py or python3. Both paths are on the machine that runs
// it.
struct ExistingProgram {
    QString name;
    QString folder = {}; // to run it in. If this is empty, another machine uses the home folder

    // Returns the program's path, or for a Python script its interpreter's and then its own. Throws InputError if there
    // is no such program on this machine.
    [[nodiscard]] QStringList locate() const;
    // Returns what to call it, which for an interpreter is its script.
    [[nodiscard]] QString title(const QStringList& arguments) const;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("folder", self.folder);
    }
};

} // namespace warpdesk
