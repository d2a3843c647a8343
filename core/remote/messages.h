#pragma once

#include "core/base/language.h"
#include "core/machine/machine.h"
#include "core/project/project.h"
#include "core/remote/remote.h"
#include "core/run/lesson.h"

// What Warpdesk and its agent on another machine say to each other, as event lines. Both come from one build, so
// nothing here needs to stay compatible.
namespace warpdesk {

enum class Message {
    // Both ways
    Alive,
    File,
    // To the agent. The end of its input means Cancel.
    Open,
    RunLesson,
    RunProject,
    CheckUp,
    Taken,
    // From it
    Started,
    Progressed,
    Ready,
    RunChanged,
    PointAdded,
    CommandStarted,
    Line,
    Bytes,
    Checked,
    Offered,
    Problem,
    Finished,
};
constexpr auto namesOf(Message /*tag*/)
{
    using enum Message;
    return enumNames<Message>({{Alive, "alive"}, {File, "file"}, {Open, "open"}, {RunLesson, "run-lesson"},
        {RunProject, "run-project"}, {CheckUp, "check-up"}, {Taken, "taken"}, {Started, "started"},
        {Progressed, "progressed"}, {Ready, "ready"}, {RunChanged, "run-changed"}, {PointAdded, "point-added"},
        {CommandStarted, "command-started"}, {Line, "line"}, {Bytes, "bytes"}, {Checked, "checked"},
        {Offered, "offered"}, {Problem, "problem"}, {Finished, "finished"}});
}

// Each side takes this much silence for a lost link, since a cut cable closes nothing.
inline constexpr std::chrono::seconds heartbeat{2};
inline constexpr std::chrono::seconds longestSilence{25};

// Places on the other machine. Each may be empty.
struct NamedTools {
    QString toolkit = {};
    QString hostCompiler = {};

    static void fields(auto& self, auto&& field)
    {
        field("toolkit", self.toolkit);
        field("hostCompiler", self.hostCompiler);
    }
};

struct Opening {
    std::optional<Slurm> slurm;
    NamedTools tools;
    Language language = currentLanguage();

    static void fields(auto& self, auto&& field)
    {
        field("slurm", self.slurm);
        field("language", self.language);
        field("tools", self.tools);
    }
};

// What the agent found where it runs.
struct Site {
    Machine machine;
    NamedTools tools; // as the paths of their programs
    QList<BuildSystem> buildSystems; // whose tools are there
    bool hasOldLibraries = false; // so the emulator's own cannot be linked there
    // A Warpdesk on Windows has neither GPU code nor EmuDebug of its own to ask.
    Program builtIn = {};
    QList<Lesson> emuDebugLessons = {};

    static void fields(auto& self, auto&& field)
    {
        field("machine", self.machine);
        field("tools", self.tools);
        field("buildSystems", self.buildSystems);
        field("hasOldLibraries", self.hasOldLibraries);
        field("builtIn", self.builtIn);
        field("emuDebugLessons", self.emuDebugLessons);
    }
};

// A file, or a part to add to it.
struct FilePart {
    QString path; // absolute, on the user's machine. An empty folder's ends in a slash
    QByteArray bytes;
    bool isProgram = false;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("bytes", self.bytes);
        field("isProgram", self.isProgram);
    }
};

// What a program wrote on the other machine. The files' parts come before it, and Taken answers it.
struct Offer {
    struct File {
        QString path; // on the user's machine
        QString hash;
        QString earlierHash; // of the version that both sides had; empty if there was none

        static void fields(auto& self, auto&& field)
        {
            field("path", self.path);
            field("hash", self.hash);
            field("earlierHash", self.earlierHash);
        }
    };

    QString folder; // of the project's copy there
    QList<File> files = {};
    QStringList leftThere = {};

    static void fields(auto& self, auto&& field)
    {
        field("folder", self.folder);
        field("files", self.files);
        field("leftThere", self.leftThere);
    }
};

struct Envelope {
    Message message = Message::Alive;
    QJsonValue body;
};

[[nodiscard]] QByteArray formatMessage(Message message, const QJsonValue& body = {});
// Nothing for any other line, such as a login script's greeting.
[[nodiscard]] std::optional<Envelope> parseMessage(const QString& line);

} // namespace warpdesk
