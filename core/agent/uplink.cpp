#include "core/agent/uplink.h"

#include "core/findings/catalogue.h"

#include <QCoreApplication>

#include <cstdio>
#include <iostream>
#include <thread>

namespace warpdesk {

void sendMessage(Message message, const QJsonValue& body)
{
    const QByteArray line = formatMessage(message, body);
    std::fwrite(line.constData(), 1, line.size(), stdout);
    std::fflush(stdout);
}

void giveUp(const FindingId& findingId, const QString& evidence)
{
    sendMessage(Message::Problem, json::write(makeFinding(findingId, {}, evidence)));
    QCoreApplication::quit();
}

void Uplink::listen(const std::function<void(const Envelope&)>& read, const std::function<void()>& ended)
{
    connect(&m_heartbeat, &QTimer::timeout, [] { sendMessage(Message::Alive); });
    m_heartbeat.start(heartbeat);
    const auto deliver = [read](const Envelope& envelope) {
        try {
            read(envelope);
        } catch (const InputError& error) {
            giveUp(FindingId::RemoteRefused, error.message());
        }
    };
    std::ios::sync_with_stdio(false); // or it would read a character at a time
    std::thread([this, deliver, ended] {
        for (std::string line; std::getline(std::cin, line); m_silentBeats = 0)
            if (const std::optional<Envelope> envelope = parseMessage(QString::fromStdString(line)))
                QMetaObject::invokeMethod(this, [deliver, envelope] { deliver(*envelope); });
        QMetaObject::invokeMethod(this, ended);
    }).detach();
    std::thread([this, ended] { watch(ended); }).detach();
}

// On a thread of its own, since the main one may be stuck writing to a link that is dead.
void Uplink::watch(const std::function<void()>& ended)
{
    constexpr auto patientBeats = longestSilence / heartbeat;
    for (; m_silentBeats < 2 * patientBeats; std::this_thread::sleep_for(heartbeat))
        if (++m_silentBeats == patientBeats)
            QMetaObject::invokeMethod(this, ended);
    std::_Exit(1); // which ends the children too
}

} // namespace warpdesk
